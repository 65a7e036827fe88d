// JSON that is only passed on may hold what a call may not, such as the bounds of a 64-bit integer in a schema.
import { randomBytes } from 'node:crypto';
import { invalidRequest, isInexact, type Json, LIMITS, parsePlainJson } from '@toolwarden/contracts';
import { visit } from 'jsonc-parser';

// A number that a double would change is carried as this and its digits, in a string. Letters only, so no detector minds.
const CARRIER = String.fromCharCode(...[...randomBytes(32)].map((byte) => 97 + (byte % 26)));
const CARRIED = new RegExp(`"${CARRIER}([-+.\\dEe]+)"`, 'g');

/** Refuses a duplicate key, since the next reader might take the other value. */
export function readJson(text: string): Json {
  const plain = parsePlainJson(text, LIMITS.modelNestingDepth);
  if (plain !== undefined) return plain as Json;
  const carried = withNumbersCarried(text);
  try {
    return JSON.parse(carried) as Json;
  } catch {
    return refuse('not valid JSON');
  }
}

export function writeJson(value: unknown): string {
  const text = JSON.stringify(value);
  return text.includes(CARRIER) ? text.replace(CARRIED, '$1') : text;
}

function withNumbersCarried(text: string): string {
  const namesByDepth: Set<string>[] = [];
  const open = () => {
    if (namesByDepth.push(new Set()) > LIMITS.modelNestingDepth)
      refuse(`nested more than ${LIMITS.modelNestingDepth} deep`);
  };
  const close = () => void namesByDepth.pop();
  let [carried, copiedUpTo] = ['', 0];
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(name, offset) {
        const names = namesByDepth.at(-1);
        if (names?.has(name)) refuse(`a duplicate key at character ${offset + 1}`);
        names?.add(name);
      },
      onLiteralValue(value: unknown, offset, length) {
        const literal = text.slice(offset, offset + length);
        if (typeof value !== 'number' || !isInexact(literal, value)) return;
        carried += `${text.slice(copiedUpTo, offset)}"${CARRIER}${literal}"`;
        copiedUpTo = offset + length;
      },
      onError: (_code, offset) => refuse(`not valid JSON at character ${offset + 1}`),
    },
    { disallowComments: true },
  );
  return carried + text.slice(copiedUpTo);
}

function refuse(message: string): never {
  throw invalidRequest([{ field: '', message }]);
}
