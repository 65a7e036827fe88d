import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Failure } from '../terminal/failure';

export const DEFAULT_SECONDS = 30;
export const MOST_SECONDS = 300;

/** Who judges the calls. With none of these, the environment names the server. */
export interface Source {
  preset?: string | undefined;
  policy?: string | undefined;
  url?: string | undefined;
  keyFile?: string | undefined;
  data?: string | undefined;
}

export interface HookOptions extends Source {
  project?: string | undefined;
  timeout: number;
}

const text = { type: 'string' } as const;
const FLAGS = {
  preset: text,
  policy: text,
  url: text,
  'key-file': text,
  data: text,
  project: text,
  timeout: text,
  'exit-code': { type: 'boolean' },
  json: { type: 'boolean' },
} as const;

export const isOffline = ({ preset, policy }: Source): boolean => (preset ?? policy) !== undefined;

export function refuseAmbiguity(source: Source): void {
  const { preset, policy, url, data, keyFile } = source;
  const given = [preset, policy, url, data].filter((value) => value !== undefined);
  if (given.length > 1) throw new Failure('Give only one of --preset, --policy, --url and --data.');
  if ([...given, keyFile].includes('')) throw new Failure('An option has an empty value.');
  if (keyFile && isOffline(source)) throw new Failure('--key-file goes only with a server.');
}

export function toFlags({
  keyFile,
  exitCode,
  ...named
}: Partial<HookOptions> & { exitCode?: boolean }): string[] {
  const valued = Object.entries({ ...named, 'key-file': keyFile }).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, String(value)],
  );
  return exitCode ? [...valued, '--exit-code'] : valued;
}

export function readOptions(args: string[]): HookOptions {
  const { values, tokens } = parseArgs({ args, options: FLAGS, tokens: true });
  // The parser keeps the last, and whoever names two presets expects both to apply.
  if (tokens.length > Object.keys(values).length) throw new Failure('An option is given twice.');
  const { 'key-file': keyFile, project, timeout = String(DEFAULT_SECONDS), ...source } = values;
  if (!/^[1-9]\d*$/.test(timeout) || Number(timeout) > MOST_SECONDS)
    throw new Failure(`--timeout must be a whole number from 1 to ${MOST_SECONDS}.`);
  const options = {
    ...source,
    keyFile,
    project: project ? resolve(project) : undefined,
    timeout: Number(timeout),
  };
  refuseAmbiguity(options);
  return options;
}
