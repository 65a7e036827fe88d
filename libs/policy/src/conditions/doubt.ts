/** Neither true nor false. The cause is recorded, so it never quotes the agent's value. */
export class Doubt {
  constructor(readonly cause: string) {}
}

export type Truth = boolean | Doubt;

export function kindOf(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object') return 'an object';
  return typeof value === 'string' ? 'text' : `a ${typeof value}`;
}

export function wrongType(found: unknown, expected: string): Doubt {
  return new Doubt(`found ${kindOf(found)} where ${expected} belongs`);
}
