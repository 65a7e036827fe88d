import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Policy } from '@toolwarden/policy';
import { presetFile } from '@toolwarden/presets';
import { unreadable } from '../files/input';
import { Failure } from '../terminal/failure';
import { loadBundle, readCache, writeCache } from './bundles';
import { cutOff } from './cut-off';
import { DEFAULT_SECONDS, type Source } from './options';

const SHOWN_PROBLEMS = 5;

export async function readOfflinePolicy(source: Source, limitMs?: number): Promise<Policy> {
  const policy = await readPolicy(source, limitMs);
  const needs = needsOfState(policy);
  if (needs.length === 0) return policy;
  throw new Failure([
    `The policy "${policy.name}" needs run state, which only a server keeps: it has ${needs.join(', ')}.`,
    'Apply it to a running stack, or use one without these, such as the preset coding-agent-offline.',
  ]);
}

function needsOfState({ after_denial, rules }: Policy): string[] {
  const stateful = rules.filter(({ verdict, sequence }) => sequence ?? verdict === 'cap_cost');
  return [
    ...(after_denial === 'none' ? [] : [`after_denial: ${after_denial}`]),
    ...stateful.map(
      ({ label, sequence }) => `${sequence ? 'a sequence' : 'cap_cost'} in the rule "${label}"`,
    ),
  ];
}

/** The file is read for each call, and its checked form is reused only while every byte is the same. */
export async function readPolicy(
  { preset = '', policy: given }: Source,
  limitMs = DEFAULT_SECONDS * 1000,
): Promise<Policy> {
  const file = given ?? presetFile(preset);
  const bytes = readBytes(file);
  const source = bytes.toString('latin1');
  const slot = given
    ? `file.${Buffer.from(resolve(file)).toString('base64url').slice(-200)}`
    : `preset.${preset}`;
  const [keptSource, kept] = readKept(slot);
  if (kept && keptSource === source) return kept;

  const { checkPolicy } = await loadBundle<typeof import('./check-policy')>('check-policy');
  const checked = cutOff(() => checkPolicy(file, bytes), limitMs, `${file} takes too long to read.`);
  if ('problems' in checked) throw new Failure(checked.problems.slice(0, SHOWN_PROBLEMS));
  await writeCache(slot, given ? 0o600 : 0o644, () => JSON.stringify([source, checked.policy]));
  return checked.policy;
}

function readKept(slot: string): [source?: string, policy?: Policy] {
  try {
    return [...(JSON.parse(String(readCache(slot) ?? '[]')) as [string, Policy])];
  } catch {
    return [];
  }
}

function readBytes(file: string): Buffer {
  try {
    // Reading a pipe could block for good, where no timer can end it.
    if (!statSync(file).isFile()) throw new Error('is not a regular file');
    return readFileSync(file);
  } catch (error) {
    throw unreadable(file, error);
  }
}
