import { readFileSync } from 'node:fs';
import { join } from 'node:path';

// This file runs from dist/apps/cli/src, or from a bundle, which lies as deep.
const root = join(__dirname, '../../../..');

/** The files that ship beside the command line. */
export const installation = {
  executable: join(root, 'bin/toolwarden.js'),
  bundles: join(root, 'dist/apps/cli/bundles'),
  example: (name: string) => join(root, 'examples', name),
  serviceEntry: (service: string) => join(root, 'dist/apps', service, 'src/main.js'),
  version: () =>
    (JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { version: string }).version,
};
