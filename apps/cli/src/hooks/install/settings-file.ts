import { accessSync, constants, lstatSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { decodeText, Refusal } from '@toolwarden/contracts';
import writeFileAtomic from 'write-file-atomic';
import { placed, problemsOf, unreadable } from '../../files/input';
import { Failure } from '../../terminal/failure';

const BYTE_ORDER_MARK = '\ufeff';
// Settings tend to gather secrets. The mode also tells a file that `install` made from one that was there.
const NEW_FILE_MODE = 0o600;

export const NO_SETTINGS = '{}\n';

/** A client's settings on disk. Saving keeps the file's mode, owner and byte-order mark, and any link to it. */
export class SettingsFile {
  readonly text: string;
  private readonly bytes: Buffer | undefined;

  constructor(readonly path: string) {
    const bytes = (this.bytes = this.readBytes());
    const text = bytes ? this.naming(() => decodeText(bytes)) : '';
    this.text = text.trim() ? text : NO_SETTINGS;
  }

  get hasByteOrderMark(): boolean {
    return this.bytes?.toString().startsWith(BYTE_ORDER_MARK) ?? false;
  }

  get mayBeOurs(): boolean {
    const entry = lstatSync(this.path);
    return entry.isFile() && (entry.mode & 0o777) === NEW_FILE_MODE;
  }

  /** Puts the file's name on whatever `work` refuses. */
  naming<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const problems = problemsOf(error).map((problem) => placed(this.path, problem));
      throw new Failure([...problems, 'Nothing was changed.']);
    }
  }

  /** Deletes the file if there is no text. */
  async save(text: string | undefined): Promise<void> {
    if (String(this.readBytes()) !== String(this.bytes))
      throw new Failure(`${this.path} was changed meanwhile, so nothing was done. Try again.`);
    try {
      if (this.bytes) accessSync(this.path, constants.W_OK);
      if (text === undefined) return rmSync(this.path);
      mkdirSync(dirname(this.path), { recursive: true });
      const mark = this.hasByteOrderMark ? BYTE_ORDER_MARK : '';
      await writeFileAtomic(this.path, mark + text, this.bytes ? {} : { mode: NEW_FILE_MODE });
    } catch (error) {
      throw unreadable(this.path, error);
    }
  }

  private readBytes(): Buffer | undefined {
    try {
      if (!lstatSync(this.path, { throwIfNoEntry: false })) return undefined;
      const target = statSync(this.path, { throwIfNoEntry: false });
      if (!target?.isFile()) throw new Error(target ? 'is not a regular file' : 'is a link to no file');
      return readFileSync(this.path);
    } catch (error) {
      throw unreadable(this.path, error);
    }
  }
}
