// Puts the hook's offline judge into one file, which loads several times as fast as its modules. Runs after the compiler.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { loadJudge } from '../dist/apps/cli/src/hooks/load-judge.js';
import { installation } from '../dist/apps/cli/src/installation.js';

const folder = dirname(installation.hookBundle);

// So that a library's index brings in only the files that are used.
const withoutSideEffects = {
  name: 'without-side-effects',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.?\// }, async ({ path, importer, resolveDir, kind, pluginData }) => {
      if (pluginData || importer.includes('node_modules') || kind === 'entry-point') return undefined;
      return { ...(await bundler.resolve(path, { resolveDir, kind, pluginData: true })), sideEffects: false };
    });
  },
};

rmSync(folder, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['apps/cli/src/hooks/judge.ts'],
  outfile: installation.hookBundle,
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // The script's value is a function that gives the exports.
  format: 'iife',
  globalName: 'judge',
  banner: { js: "(function (require, __dirname) { 'use strict';" },
  footer: { js: 'return judge; })' },
  // It loads WebAssembly from beside its own file.
  external: ['libpg-query'],
  supported: { 'dynamic-import': false },
  minifyWhitespace: true,
  legalComments: 'none',
  metafile: true,
  plugins: [withoutSideEffects],
});

const packages = Object.keys(metafile.inputs).flatMap(
  (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
);
const notices = [...new Set(packages)].sort().map((directory) => {
  const licence = readdirSync(directory).find((name) => /^licen[cs]e/i.test(name));
  return `${directory.split('node_modules/').at(-1)}\n\n${readFileSync(join(directory, licence), 'utf8')}`;
});
writeFileSync(join(folder, 'LICENSES.txt'), notices.join('\n\n'));

// The first load writes the code cache.
await loadJudge();
