import { hash } from 'node:crypto';

/** A stored format. Names that agents choose can be too long for an index, and hold any character. */
export const storedKey = (name: string): string =>
  hash('sha256', JSON.stringify(name), 'base64url').slice(0, 22);
