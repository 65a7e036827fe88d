import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { EXIT, Failure } from '../terminal/failure';

export interface Runner {
  id: string;
  key: string;
  nats_creds: string;
  inbox_prefix: string;
}

/** How to reach a running stack. It is in the data directory while the stack runs. */
export interface StackFile {
  gateway_url: string;
  control_url: string;
  nats_url: string;
  subject_prefix: string;
  workspace_id: string;
  admin_token: string;
  operator_token: string;
  runner: Runner;
  pids: Record<string, number[]>;
}

const HERE = '.toolwarden';
const POINTER = join(HERE, 'data-directory');

export const stackFileIn = (dataDirectory: string): string => join(dataDirectory, 'stack.json');

/** Readable by its owner only, and never seen half written. */
export function writePrivate(file: string, text: string): void {
  writeFileSync(`${file}.new`, text, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}

export function readJsonFile<Content>(file: string): Content {
  return JSON.parse(readFileSync(file, 'utf8')) as Content;
}

export function makePrivateDirectory(directory: string): void {
  const isNew = mkdirSync(directory, { recursive: true, mode: 0o700 }) !== undefined;
  if (isNew) writeFileSync(join(directory, '.gitignore'), '*\n');
}

/** Lets later commands in this directory find the stack, wherever its data is. */
export function pointHereTo(dataDirectory: string): void {
  makePrivateDirectory(HERE);
  writeFileSync(POINTER, resolve(dataDirectory));
}

export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Where a stack that was started from this directory may keep its data, the likeliest first. */
export function dataDirectoriesHere(): [string, ...string[]] {
  const { TOOLWARDEN_DATA } = process.env;
  if (TOOLWARDEN_DATA) return [TOOLWARDEN_DATA];
  return [existsSync(POINTER) ? readFileSync(POINTER, 'utf8') : HERE, HERE];
}

/** As `up` writes it. One that came with a repository is not, and could name any server. */
const isPrivate = (file: string) => existsSync(file) && (statSync(file).mode & 0o077) === 0;

export function runningStackIn(directories: string[]): StackFile | undefined {
  return directories
    .map(stackFileIn)
    .filter(isPrivate)
    .map((file) => readJsonFile<StackFile>(file))
    .find(({ pids }) => pids.up?.some(isRunning));
}

/** `variables` names the other way to give a command its server. */
export function requireLocalStack(variables: string): StackFile {
  const stack = runningStackIn(dataDirectoriesHere());
  if (stack) return stack;
  throw new Failure(
    `No stack is running from this directory. Start one with "npm start" or "toolwarden up", or set ${variables}.`,
    EXIT.failed,
  );
}
