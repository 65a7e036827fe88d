import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { cleanEnvironment, CLI } from '@toolwarden/harness';

/** An empty directory, so that no command finds a stack by accident. */
export const scratch = mkdtempSync(join(tmpdir(), 'toolwarden-files-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const example = (name: string) => resolve('examples', name);

export function scratchFile(name: string, content: string | Uint8Array) {
  writeFileSync(join(scratch, name), content);
  return name;
}

interface Options {
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
  /** Lets the command take its pipes for a terminal. */
  terminal?: boolean;
}

export async function toolwarden(args: string[], { cwd = scratch, env, input = '', terminal }: Options = {}) {
  const preload = terminal ? ['--require', resolve('test/support/pretend-terminal.cjs')] : [];
  const child = spawn(process.execPath, [...preload, CLI, ...args], {
    cwd,
    env: { ...cleanEnvironment(), ...env },
  });
  child.stdin.on('error', () => undefined).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  const lines = (): any[] =>
    stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { code, stdout, stderr, lines };
}
