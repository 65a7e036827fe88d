import { Refusal } from '@toolwarden/contracts';
import type { FastifyReply } from 'fastify';
import type { Actor } from './actor';

/** Takes the revision bare, as the body has it, or quoted, as the ETag has it. */
export function refuseIfStale({ ifMatch }: Actor, revision: string, what: string): void {
  if (ifMatch === undefined) return;
  const tags = ifMatch.split(',').map((tag) => tag.trim().replace(/^(?:W\/)?"(.*)"$/, '$1'));
  if (tags.includes('*') || tags.includes(revision)) return;
  throw new Refusal('conflict', `${what} changed since it was read; its revision is now ${revision}`);
}

export async function tagged<Body extends { revision: string }>(
  reply: FastifyReply,
  body: Promise<Body>,
): Promise<Body> {
  void reply.header('etag', `"${(await body).revision}"`);
  return body;
}
