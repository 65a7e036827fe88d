import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf } from '@toolwarden/contracts';
import { Failure } from '../terminal/failure';
import { createSecrets, type Secrets } from './secrets';
import {
  isRunning,
  makePrivateDirectory,
  readJsonFile,
  type Runner,
  stackFileIn,
  writePrivate,
} from './stack-file';

/** What a local stack keeps between runs, beside the stores' own files. */
export interface SavedState {
  version: 1;
  secrets: Secrets;
  nats_port?: number;
  workspace_id?: string;
  admin_token?: string;
  runner?: Runner;
}

export class DataDirectory {
  private constructor(
    readonly root: string,
    readonly state: SavedState,
  ) {}

  /** Only one stack at a time may hold a directory. */
  static async acquire(directory: string): Promise<DataDirectory> {
    const root = resolve(directory);
    try {
      makePrivateDirectory(root);
      lock(root);
      const file = join(root, 'state.json');
      const state = existsSync(file)
        ? readJsonFile<SavedState>(file)
        : { version: 1 as const, secrets: await createSecrets() };
      if ((state.version as number) !== 1) throw new Error('a newer version of Toolwarden wrote it');
      const data = new DataDirectory(root, state);
      data.save({});
      return data;
    } catch (error) {
      throw new Failure(`Cannot use the data directory ${root}: ${messageOf(error)}`);
    }
  }

  save(changes: Partial<SavedState>): void {
    this.write('state.json', JSON.stringify(Object.assign(this.state, changes), null, 2));
  }

  /** Gives the file's path. */
  write(name: string, text: string): string {
    writePrivate(join(this.root, name), text);
    return join(this.root, name);
  }

  /** Gives the folder's path. */
  folder(name: string): string {
    mkdirSync(join(this.root, name), { recursive: true, mode: 0o700 });
    return join(this.root, name);
  }

  release(): void {
    for (const file of [stackFileIn(this.root), join(this.root, 'up.pid')]) rmSync(file, { force: true });
  }
}

function lock(root: string): void {
  const file = join(root, 'up.pid');
  if (existsSync(file)) {
    const holder = Number(readFileSync(file, 'utf8'));
    if (holder !== process.pid && isRunning(holder)) {
      throw new Error(`a stack is already running on it, as process ${holder} (if not, delete ${file})`);
    }
    rmSync(file);
  }
  writeFileSync(file, String(process.pid), { flag: 'wx' });
}
