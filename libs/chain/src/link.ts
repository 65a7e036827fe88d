import { hash } from 'node:crypto';

export interface Link {
  seq: number;
  /** Lower-case hexadecimal. */
  hash: string;
}

export const GENESIS: Link = { seq: 0, hash: '0'.repeat(64) };

/** A stored format: records already written can be verified only by this very formula. */
export function nextLink(previous: Link, body: string | Buffer): Link {
  const seq = previous.seq + 1;
  const start = `${previous.hash}\n${seq}\n`;
  const hashed = typeof body === 'string' ? start + body : Buffer.concat([Buffer.from(start), body]);
  return { seq, hash: hash('sha256', hashed) };
}
