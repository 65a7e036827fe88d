/**
 * The work that one call may still cause. It is counted and not timed, so every machine gives up at the same place.
 * A step is about the work of looking at one character, and bench/effects.ts shows how the weights hold.
 */
export class Allowance {
  used = 0;

  constructor(private readonly steps: number) {}

  get isSpent(): boolean {
    return this.used > this.steps;
  }

  /** Pay before the work, and leave it undone on false. */
  pay(steps: number): boolean {
    return (this.used += steps) <= this.steps;
  }
}

/** What reading each of these costs. */
export const STEPS = {
  command: 300,
  /** A word, a part of one, or a value that it may have. */
  word: 40,
  path: 120,
  pathCharacter: 4,
  host: 200,
  statement: 3_000,
  token: 80,
} as const;
