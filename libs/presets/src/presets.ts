import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '@toolwarden/contracts';
import { type Preset, readPolicyFile } from '@toolwarden/policy';

// This file runs from dist/libs/presets/src, or from the hook's bundle, which lies as deep.
const FOLDER = join(__dirname, '../../../../presets');

let all: Preset[] | undefined;

const presetNames = () =>
  readdirSync(FOLDER)
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .map((file) => basename(file, '.yaml'));

/** The policy files that ship with the product. The first comment in each describes it. */
export function listPresets(): Preset[] {
  return (all ??= presetNames().map(presetNamed));
}

export function presetNamed(name: string): Preset {
  const names = presetNames();
  if (!names.includes(name)) throw new Refusal('not_found', `the presets are ${names.join(', ')}`);
  const bytes = readFileSync(join(FOLDER, `${name}.yaml`));
  // The editor's hint is a path that holds only here.
  const yaml = bytes.toString().replace(/^# yaml-language-server.*\n/, '');
  const description = /^# (.*)/.exec(yaml)?.[1] ?? '';
  return { name, description, yaml, policy: readPolicyFile(bytes).policy };
}
