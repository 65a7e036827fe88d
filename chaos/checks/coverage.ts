import type { History } from '../history';
import { allowed, answered, groupBy } from './answered';

export type Tally = Record<keyof typeof LEAST_PER_MINUTE, number>;

// Low enough for a slow machine, on which the faults leave little time in between.
const LEAST_PER_MINUTE = { allows: 100, grants: 6, replays: 18, repeats: 6, edits: 6, stops: 3, failures: 6 };

/** What happened while the faults went on. The calls that prove the recovery do not count. */
export function tally({ sends, edits, stops, faultsEndedAt }: History): Tally {
  const during = sends.filter(({ begunAt }) => begunAt < faultsEndedAt);
  const answers = answered(during).map(({ answer }) => answer);
  return {
    allows: groupBy(allowed(during), ({ answer }) => answer.decisionId).size,
    grants: groupBy(allowed(during), ({ answer }) => answer.approvalId).size,
    replays: answers.filter(({ reasonCode }) => reasonCode === 'approval_replayed').length,
    repeats: answers.filter(({ repeated }) => repeated).length,
    // An edit tests something only if a call went by it.
    edits: edits.filter(
      ({ edition, acknowledged }) => acknowledged && answers.some((one) => one.edition === edition),
    ).length,
    stops: stops.filter(({ subject, acknowledgedAt }) =>
      during.some((send) => send.subject === subject && send.begunAt > acknowledgedAt && !send.isOutage),
    ).length,
    failures: during.filter(({ isOutage }) => isOutage).length,
  };
}

/** A fleet that answers nothing breaks no promise, and nor does one that no fault reached. */
export function shortfalls(history: History): string[] {
  const counts = tally(history);
  const tooFew = (Object.keys(counts) as (keyof Tally)[]).flatMap((name) => {
    const least = Math.ceil((LEAST_PER_MINUTE[name] * history.seconds) / 60);
    return counts[name] < least ? `too few ${name}: ${counts[name]}, and it takes ${least}` : [];
  });
  const missed = history.strikes.flatMap(({ fault, missed }) =>
    missed ? `could not ${fault}: ${missed}` : [],
  );
  return [...tooFew, ...missed];
}
