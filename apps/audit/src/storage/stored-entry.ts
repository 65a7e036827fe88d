import type { Entry } from '@toolwarden/chain';
import { isJsonObject } from '@toolwarden/contracts';
import type { Selectable } from './selection';

const HASH_LENGTH = 64;

/** A stored format: its hash, a space and its body. */
export const lineOf = ({ hash, body }: Entry): string => `${hash} ${body}`;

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
