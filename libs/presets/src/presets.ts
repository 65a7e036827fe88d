import { readFileSync } from 'node:fs';
import { type Preset, readPolicyFile } from '@toolwarden/policy';
import { presetFile, presetNames } from './files';

const known = new Map<string, Preset>();

/** The policy files that ship with the product. The first comment in each describes it. */
export function listPresets(): Preset[] {
  return presetNames().map(presetNamed);
}

export function presetNamed(name: string): Preset {
  const preset = known.get(name) ?? read(name);
  known.set(name, preset);
  return preset;
}

function read(name: string): Preset {
  const bytes = readFileSync(presetFile(name));
  // The editor's hint is a path that holds only here.
  const yaml = bytes.toString().replace(/^# yaml-language-server.*\n/, '');
  const description = /^# (.*)/.exec(yaml)?.[1] ?? '';
  return { name, description, yaml, policy: readPolicyFile(bytes).policy };
}
