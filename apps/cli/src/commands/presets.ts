import { listPresets, presetNamed } from '@toolwarden/presets';
import type { Output } from '../terminal/output';

export function showPresets(output: Output, name: string | undefined): void {
  if (name === undefined)
    return output.list(listPresets(), ['NAME', 'WHAT IT DOES'], (each) => [each.name, each.description]);
  const preset = presetNamed(name);
  output.result(preset, preset.yaml.trimEnd().split('\n'));
}
