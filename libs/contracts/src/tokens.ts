import { createHmac, hash, randomBytes } from 'node:crypto';
import { Refusal } from './errors';

// The prefixes let secret scanners, ours among them, recognise a token.
const PREFIXES = { key: 'twk_', member: 'twm_', operator: 'two_', session: 'tws_', link: 'twl_' } as const;

export function newToken(kind: keyof typeof PREFIXES): string {
  return PREFIXES[kind] + randomBytes(32).toString('base64url');
}

/** A fast hash is enough: with 256 random bits there is nothing to guess. */
export function hashToken(token: string): string {
  return hash('sha256', token);
}

/** A second secret for one purpose, which says nothing about the first. */
export function derivedToken(secret: string, purpose: string): string {
  return createHmac('sha256', secret).update(purpose).digest('base64url');
}

export const tokenIn = (authorization: string | undefined): string | undefined =>
  authorization?.match(/^bearer +([!-~]+)$/i)?.[1];

export function bearerToken(authorization: string | undefined): string {
  const token = tokenIn(authorization);
  if (!token)
    throw new Refusal('unauthenticated', 'the request needs the header Authorization: Bearer <token>');
  return token;
}
