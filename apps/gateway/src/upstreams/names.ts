import { hash } from 'node:crypto';

/** Policies name these like a server's tools: `wiki.resources/read`. */
export const PSEUDO_TOOLS = ['resources/read', 'prompts/get', 'completion/complete'];

// Model APIs take 64 characters, and a client may put `mcp__toolwarden__` in front.
const LONGEST = 47;
const HASH_LENGTH = 8;

/** A name that model APIs accept. One that had to be altered ends in a hash of the real one, so it is stable and its own. */
export function portableName(server: string, name: string | undefined): string {
  const plain = name === undefined ? server : `${server}__${name}`;
  if (plain.length <= LONGEST && /^[\w-]+$/.test(plain)) return plain;
  const stem = plain.replace(/[^\w-]/g, '_').slice(0, LONGEST - HASH_LENGTH - 1);
  return `${stem}_${hash('sha256', plain).slice(0, HASH_LENGTH)}`;
}

export const mayBeAltered = (name: string): boolean => /_[\da-f]{8}$/.test(name);

/** A server's name holds neither separator, so the first one ends it. */
export function splitName(name: string): [server: string, rest: string | undefined] {
  const [, server = name, rest] = /^(.+?)(?:__|\.)(.+)$/s.exec(name) ?? [];
  return [server, rest];
}
