import type { EntityManager } from 'typeorm';
import type { Portion } from './term-index';

const SPAN_ENTRIES = 4_096;
const SPANS_AT_A_TIME = 512;

/** Entries of one chain that follow each other in one partition. */
export interface Stretch {
  week: string;
  first: number;
  last: number;
}

export interface Bounds {
  /** Of `seq`; both are left out. */
  after?: number | undefined;
  before?: number | undefined;
  from?: string | undefined;
  to?: string | undefined;
  isNewestFirst?: boolean;
}

const WIDEN = `
  INSERT INTO event_spans AS span
  SELECT * FROM unnest($1::uuid[], $2::bigint[], $3::date[], $4::bigint[], $5::bigint[], $6::timestamptz[], $7::timestamptz[])
  ON CONFLICT (workspace_id, number, week) DO UPDATE SET
    first_seq = least(span.first_seq, excluded.first_seq), last_seq = greatest(span.last_seq, excluded.last_seq),
    first_at = least(span.first_at, excluded.first_at), last_at = greatest(span.last_at, excluded.last_at)`;

const spanOf = (seq: number) => Math.floor(seq / SPAN_ENTRIES);

export async function widenSpans(manager: EntityManager, portions: Portion[]): Promise<void> {
  const all = portions.flatMap(({ workspaceId, week, firstSeq, events }) => {
    const spans = [];
    for (let seq = firstSeq, end; seq < firstSeq + events.length; seq = end) {
      end = Math.min((spanOf(seq) + 1) * SPAN_ENTRIES, firstSeq + events.length);
      const times = events.slice(seq - firstSeq, end - firstSeq).map(({ time }) => time);
      spans.push({
        workspaceId,
        week,
        seq,
        last: end - 1,
        earliest: Math.min(...times),
        latest: Math.max(...times),
      });
    }
    return spans;
  });
  await manager.query(WIDEN, [
    all.map(({ workspaceId }) => workspaceId),
    all.map(({ seq }) => spanOf(seq)),
    all.map(({ week }) => week),
    all.map(({ seq }) => seq),
    all.map(({ last }) => last),
    all.map(({ earliest }) => new Date(earliest)),
    all.map(({ latest }) => new Date(latest)),
  ]);
}

/** Where entries within the bounds can be. What retention has removed is left out, even before it is gone. */
export async function* stretchesOf(
  manager: EntityManager,
  workspaceId: string,
  { after = 0, before = Number.MAX_SAFE_INTEGER, from, to, isNewestFirst }: Bounds,
): AsyncGenerator<Stretch> {
  const direction = isNewestFirst ? 'DESC' : 'ASC';
  for (let [low, high] = [after + 1, before - 1]; low <= high;) {
    const spans = await manager.query<Stretch[]>(
      `SELECT to_char(week, 'YYYY-MM-DD') AS week,
         greatest(first_seq, floor_seq + 1, $2)::float8 AS first, least(last_seq, $3)::float8 AS last
       FROM event_spans JOIN chains USING (workspace_id)
       WHERE workspace_id = $1 AND number BETWEEN $4 AND $5
         AND last_seq >= $2 AND first_seq <= $3 AND last_seq > floor_seq
         AND ($6::timestamptz IS NULL OR last_at >= $6) AND ($7::timestamptz IS NULL OR first_at < $7)
       ORDER BY number ${direction}, event_spans.week ${direction} LIMIT ${SPANS_AT_A_TIME}`,
      [workspaceId, low, high, spanOf(low), spanOf(high), from && new Date(from), to && new Date(to)],
    );
    yield* joined(spans);
    const edge = spans[SPANS_AT_A_TIME - 1];
    if (!edge) return;
    if (isNewestFirst) high = edge.first - 1;
    else low = edge.last + 1;
  }
}

function joined(spans: Stretch[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const span of spans) {
    const open = stretches.at(-1);
    if (open?.week === span.week && span.first === open.last + 1) open.last = span.last;
    else if (open?.week === span.week && span.last === open.first - 1) open.first = span.first;
    else stretches.push({ ...span });
  }
  return stretches;
}
