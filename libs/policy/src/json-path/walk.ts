import { type Json, LIMITS } from '@toolwarden/contracts';

// Enough to visit and select every value of the largest call once.
export const MOST_STEPS = 2 * LIMITS.callBytes;

/** One evaluation of a path. */
export class Walk {
  doubt: string | undefined;
  steps = 0;

  constructor(readonly root: Json) {}

  spend(steps: number): void {
    if ((this.steps += steps) > MOST_STEPS) throw new RangeError('the path takes too many steps');
  }
}

export type Query = (start: Json, walk: Walk) => Json[];

export function childrenOf(value: Json): Json[] {
  if (typeof value !== 'object' || value === null) return [];
  return Array.isArray(value) ? value : Object.values(value);
}
