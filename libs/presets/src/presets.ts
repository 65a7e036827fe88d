import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '@toolwarden/contracts';
import { type Preset, readPolicyFile } from '@toolwarden/policy';

// This file runs from dist/libs/presets/src.
const FOLDER = join(__dirname, '../../../../presets');

let all: Preset[] | undefined;

/** The policy files that ship with the product. The first comment in each describes it. */
export function listPresets(): Preset[] {
  return (all ??= readdirSync(FOLDER)
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .map((file) => {
      const bytes = readFileSync(join(FOLDER, file));
      // The editor's hint is a path that holds only here.
      const yaml = bytes.toString().replace(/^# yaml-language-server.*\n/, '');
      const description = /^# (.*)/.exec(yaml)?.[1] ?? '';
      return { name: basename(file, '.yaml'), description, yaml, policy: readPolicyFile(bytes).policy };
    }));
}

export function presetNamed(name: string): Preset {
  const preset = listPresets().find((each) => each.name === name);
  if (preset) return preset;
  throw new Refusal(
    'not_found',
    `the presets are ${listPresets()
      .map((each) => each.name)
      .join(', ')}`,
  );
}
