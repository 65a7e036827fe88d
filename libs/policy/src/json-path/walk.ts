import { type Json, LIMITS } from '@toolwarden/contracts';

/** One evaluation of a path. */
export class Walk {
  doubt: string | undefined;
  // Enough to visit and select every value of the largest call once.
  private stepsLeft = 2 * LIMITS.callBytes;

  constructor(readonly root: Json) {}

  spend(steps: number): void {
    if ((this.stepsLeft -= steps) < 0) throw new RangeError('the path takes too many steps');
  }
}

export type Query = (start: Json, walk: Walk) => Json[];

export function childrenOf(value: Json): Json[] {
  if (typeof value !== 'object' || value === null) return [];
  return Array.isArray(value) ? value : Object.values(value);
}
