import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** All the server's code below a folder, without its tests. */
export function sourceText(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.spec)\.ts$/.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n');
}
