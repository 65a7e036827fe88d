import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '@toolwarden/contracts';

// This file runs from dist/libs/presets/src, or from the hook's bundle, which lies as deep.
const FOLDER = join(__dirname, '../../../../presets');

export const presetNames = (): string[] =>
  readdirSync(FOLDER)
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .map((file) => basename(file, '.yaml'));

export function presetFile(name: string): string {
  const names = presetNames();
  if (!names.includes(name)) throw new Refusal('not_found', `the presets are ${names.join(', ')}`);
  return join(FOLDER, `${name}.yaml`);
}
