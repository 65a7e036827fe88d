import { type Findings, quoted } from './findings';
import { DAY } from './time-text';

export interface Moment {
  line: number;
  text: string;
  tool: string;
  at: number;
  /** The second instant that the same local time names, when the clocks went back. */
  later?: number;
}

/** Rows of one repeated hour, oldest first, and whether their place in the file can be trusted to tell that. */
interface Night {
  moments: Moment[];
  inOrder: boolean;
}

/** Moves the rows that belong to the second pass through a repeated hour to their later instant. */
export function settleRepeatedHours(moments: Moment[], field: string, findings: Findings): void {
  if (moments.every(({ later }) => later === undefined)) return;
  // The whole file goes first, as a tool that is seldom called has too few rows to show the step back.
  for (const night of nightsOf(moments)) {
    if (night.inOrder) settle(night, afterOnlyStep(night.moments, isEarlier));
  }
  for (const series of groups(moments, ({ tool }) => tool)) {
    for (const night of nightsOf(series)) {
      if (night.inOrder && settle(night, secondPass(night.moments))) continue;
      const once = new Set(night.moments.map(({ at }) => at)).size === night.moments.length;
      for (const { line, text } of night.moments) {
        if (once) findings.note('the clocks showed this time twice; read as the first', line);
        else findings.problem(field, line, `${quoted(text)} ${UNSETTLED}`);
      }
    }
  }
}

const UNSETTLED =
  'came twice as the clocks went back, and the order of the rows does not tell which is meant; add its offset, such as +01:00';

const isEarlier = (next: Moment, previous: Moment): boolean => next.at < previous.at;

function secondPass(moments: Moment[]): Moment[] | undefined {
  // Sorted by local time, each time stands twice in a row.
  const paired = moments.every(({ at }, i) => at === moments[i ^ 1]?.at && at !== moments[i + 2]?.at);
  if (paired) return moments.filter((_, i) => i % 2 === 1);
  return afterOnlyStep(moments, isEarlier) ?? afterOnlyStep(moments, (next, { at }) => next.at <= at);
}

function afterOnlyStep(moments: Moment[], isStep: typeof isEarlier): Moment[] | undefined {
  const [step, ...others] = moments.flatMap((moment, i) => {
    const previous = moments[i - 1];
    return previous && isStep(moment, previous) ? [i] : [];
  });
  return step === undefined || others.length > 0 ? undefined : moments.slice(step);
}

function settle(night: Night, second: Moment[] | undefined): boolean {
  if (!second) return false;
  for (const moment of second) moment.at = moment.later ?? moment.at;
  for (const moment of night.moments) moment.later = undefined;
  return true;
}

function nightsOf(series: Moment[]): Night[] {
  const repeated = series.flatMap((moment, index) => (moment.later === undefined ? [] : [{ moment, index }]));
  return groups(repeated, ({ moment }) => Math.floor(moment.at / DAY)).map((night) => {
    const moments = night.map(({ moment }) => moment);
    const start = night[0]?.index ?? 0;
    const at = moments[0]?.at ?? 0;
    const newestFirst = (series[start - 1]?.at ?? at) > at || (series[start + night.length]?.at ?? at) < at;
    const inOrder = night.every(({ index }, i) => index === start + i);
    return { moments: newestFirst ? moments.reverse() : moments, inOrder };
  });
}

function groups<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const byKey = new Map<unknown, Item[]>();
  for (const item of items) {
    const group = byKey.get(keyOf(item));
    if (group) group.push(item);
    else byKey.set(keyOf(item), [item]);
  }
  return [...byKey.values()];
}
