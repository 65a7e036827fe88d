import { readFileSync, statSync } from 'node:fs';
import { Refusal } from '@toolwarden/contracts';
import { type Policy, readPolicyFile } from '@toolwarden/policy';
import { presetNamed } from '@toolwarden/presets';
import { placed, problemsOf, unreadable } from '../files/input';
import { Failure } from '../terminal/failure';
import type { Source } from './options';

/** Read anew for each call, so that an edit binds the next one and no copy can stand in for the file. */
export function readOfflinePolicy({ preset = '', policy: file }: Source): Policy {
  const policy = file === undefined ? presetNamed(preset).policy : readFile(file);
  const needs = needsOfState(policy);
  if (needs.length === 0) return policy;
  throw new Failure([
    `The policy "${policy.name}" needs run state, which only a server keeps: it has ${needs.join(', ')}.`,
    'Apply it to a running stack, or use one without these, such as the preset coding-agent-offline.',
  ]);
}

function needsOfState({ after_denial, rules }: Policy): string[] {
  return [
    ...(after_denial === 'none' ? [] : [`after_denial: ${after_denial}`]),
    ...rules.flatMap(({ label, verdict, sequence }) =>
      sequence || verdict === 'cap_cost'
        ? `${sequence ? 'a sequence' : 'cap_cost'} in the rule "${label}"`
        : [],
    ),
  ];
}

function readFile(file: string): Policy {
  try {
    // Reading a pipe could block for good, where no timer can end it.
    if (!statSync(file).isFile()) throw new Error('is not a regular file');
    return readPolicyFile(readFileSync(file)).policy;
  } catch (error) {
    throw error instanceof Refusal
      ? new Failure(problemsOf(error).map((problem) => placed(file, problem)))
      : unreadable(file, error);
  }
}
