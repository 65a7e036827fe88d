import type { Entry, Link } from '@toolwarden/chain';
import { isJsonObject } from '@toolwarden/contracts';
import type { Selectable } from './selection';

const HASH_LENGTH = 64;

export type NewEntry = Link & { body: Buffer };

/** A stored format: a line for each, of its hash, a space and its body. */
export function linesOf(entries: NewEntry[]): Buffer {
  const lines = Buffer.allocUnsafe(
    entries.reduce((size, { body }) => size + HASH_LENGTH + body.length + 2, -1),
  );
  let offset = 0;
  for (const { hash, body } of entries) {
    offset += lines.write(`${offset > 0 ? '\n' : ''}${hash} `, offset, 'latin1');
    lines.set(body, offset);
    offset += body.length;
  }
  return lines;
}

/** One line of a block, taken apart only as far as its reader needs. */
export class StoredEntry implements Entry {
  private parsed: Selectable | undefined;

  constructor(
    readonly seq: number,
    private readonly line: string,
    /** Near its own time, for an entry that no longer tells it. */
    readonly at: Date,
  ) {}

  /** Only letters and digits, so that a forged one cannot add to a line of an export. */
  get hash(): string {
    return this.line.slice(0, HASH_LENGTH).replace(/[^\da-f]/g, 'x');
  }

  get body(): string {
    return this.line.slice(HASH_LENGTH + 1);
  }

  /** Undefined if the body is no longer a JSON object. */
  get event(): Selectable | undefined {
    try {
      return (this.parsed ??= [JSON.parse(this.body) as unknown].find(isJsonObject));
    } catch {
      return undefined;
    }
  }
}
