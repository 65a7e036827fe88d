import type { EntityManager } from 'typeorm';
import { seqsFrom } from './blocks';
import type { Stretch } from './spans';
import { lookUp } from './term-index';
import type { Terms } from './terms';

export interface CandidateQuery {
  workspaceId: string;
  needs: Terms[][];
  most: number;
  isNewestFirst?: boolean | undefined;
  /** How many rows of the index to read for each term. */
  rows: number;
}

/**
 * The next entries of a stretch that the index lists under every need, in order, and how far none is left out.
 * Each need is looked up only from the first to the last that the needs before it left, so a rare one skips far.
 */
export async function nextCandidates(
  manager: EntityManager,
  stretch: Stretch,
  { workspaceId, needs, most, isNewestFirst = false, rows }: CandidateQuery,
): Promise<{ seqs: number[]; through: number }> {
  const step = isNewestFirst ? -1 : 1;
  const nearer = (one: number, other: number) => (step * one < step * other ? one : other);
  let [start, through] = isNewestFirst ? [stretch.last, stretch.first] : [stretch.first, stretch.last];
  let seqs: number[] | undefined;

  for (const [place, need] of needs.entries()) {
    const listed = new Set<number>();
    const range = isNewestFirst ? { first: through, last: start } : { first: start, last: through };
    // Open-ended, since where this need is next met may be far past what the others have shown.
    if (place > 0) Object.assign(range, isNewestFirst ? { first: stretch.first } : { last: stretch.last });
    let reach = isNewestFirst ? range.first : range.last;
    for (const terms of need) {
      const weeks: [string, string] = [stretch.week, stretch.week];
      const found = await lookUp(manager, {
        workspaceId,
        terms,
        weeks,
        seqs: range,
        page: { rows, isNewestFirst },
      });
      for (const { seq } of found.listings) listed.add(seq);
      reach = nearer(reach, found.through);
    }
    let unlisted = reach;
    for (const seq of listed) unlisted = nearer(unlisted, seq - step);
    // Up to `unlisted` nothing meets this need, whatever the others have there.
    if (step * unlisted >= step * through) return { seqs: [], through: unlisted };

    through = nearer(through, reach);
    const shared = seqs
      ? seqs.filter((seq) => listed.has(seq))
      : [...listed].sort((left, right) => step * (left - right));
    seqs = shared.filter((seq) => step * seq <= step * through);
    if (seqs[0] === undefined) return { seqs, through };
    start = seqs[0];
  }

  seqs ??= seqsFrom(start, Math.min(most + 1, stretch.last - stretch.first + 1), step);
  return seqs.length > most
    ? { seqs: seqs.slice(0, most), through: seqs[most - 1] ?? through }
    : { seqs, through };
}
