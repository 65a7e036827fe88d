// A bundle of its own, since YAML and zod take longer to load than all the rest of a hook.
import { readFileSync } from 'node:fs';
import { Refusal } from '@toolwarden/contracts';
import { type Policy, readPolicyFile } from '@toolwarden/policy';
import { presetFile } from '@toolwarden/presets';
import { placed, problemsOf } from '../files/input';

export function checkPolicy(file: string, bytes: Uint8Array): { policy: Policy } | { problems: string[] } {
  try {
    return { policy: readPolicyFile(bytes).policy };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { problems: problemsOf(error).map((problem) => placed(file, problem)) };
  }
}

export function rehearse(): void {
  readPolicyFile(readFileSync(presetFile('coding-agent')));
}
