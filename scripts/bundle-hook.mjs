// Puts what a hook runs into single files, which load several times as fast as their modules. Runs after the compiler.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import ts from 'typescript';
import { loadBundle } from '../dist/apps/cli/src/hooks/bundles.js';
import { readPolicy } from '../dist/apps/cli/src/hooks/offline-policy.js';
import { installation } from '../dist/apps/cli/src/installation.js';
import { presetNames } from '../dist/libs/presets/src/files.js';

/** Marks a file's constants as free of side effects, which the bundler cannot see of a schema. */
function withPureConstants(path) {
  let text = readFileSync(path, 'utf8');
  const values = ts
    .createSourceFile(path, text, ts.ScriptTarget.Latest)
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .map(({ initializer }) => initializer)
    .filter((value) => value && !ts.isArrowFunction(value) && !ts.isLiteralExpression(value));
  for (const { pos, end } of values.reverse())
    text = `${text.slice(0, pos)} /* @__PURE__ */ (() => (${text.slice(pos, end)}))()${text.slice(end)}`;
  // Through the object `z`, the bundler would have to keep all of zod, and its sixty languages.
  return text.replace("import { z } from 'zod'", "import * as z from 'zod'");
}

// A library's index names all its files, and a hook needs few of them.
const onlyWhatIsUsed = {
  name: 'only-what-is-used',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({ contents: withPureConstants(path), loader: 'ts' }));
    bundler.onResolve({ filter: /./ }, async ({ path, importer, resolveDir, kind, pluginData }) => {
      if (pluginData || !/\.ts$|\/jsonc-parser\//.test(importer)) return undefined;
      return { ...(await bundler.resolve(path, { resolveDir, kind, pluginData: true })), sideEffects: false };
    });
  },
};

rmSync(installation.bundles, { recursive: true, force: true });
const { metafile, outputFiles } = await build({
  entryPoints: ['apps/cli/src/hooks/run.ts', 'apps/cli/src/hooks/check-policy.ts'],
  outdir: installation.bundles,
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // The script's value is a function that gives the exports.
  format: 'iife',
  globalName: 'bundle',
  banner: { js: "(function (require, __dirname) { 'use strict';" },
  footer: { js: 'return bundle; })' },
  // It loads WebAssembly from beside its own file.
  external: ['libpg-query'],
  supported: { 'dynamic-import': false },
  minify: true,
  legalComments: 'none',
  metafile: true,
  write: false,
  plugins: [onlyWhatIsUsed],
});

// The bundler leaves regular expressions as they are, and text that is all ASCII loads faster.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
mkdirSync(installation.bundles);
for (const { path, text } of outputFiles) writeFileSync(path, text.replace(/[\u0080-\uffff]/g, escaped));

const packagesIn = ({ inputs }) =>
  Object.entries(inputs)
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
const outputs = Object.values(metafile.outputs);
const everyCall = packagesIn(outputs.find(({ entryPoint }) => entryPoint.endsWith('/run.ts')));
if (everyCall.some((directory) => /\/(?:zod|yaml)$/.test(directory)))
  throw new Error(
    'Judging a call has come to use a schema or YAML, which would make every hook much slower.',
  );

const notices = [...new Set(outputs.flatMap(packagesIn))].sort().map((directory) => {
  const licence = readdirSync(directory).find((name) => /^licen[cs]e/i.test(name));
  return `${directory.split('node_modules/').at(-1)}\n\n${readFileSync(join(directory, licence), 'utf8')}`;
});
writeFileSync(join(installation.bundles, 'LICENSES.txt'), notices.join('\n\n'));

// These fill the caches, for an installation that its user cannot write to.
for (const preset of presetNames()) await readPolicy({ preset });
await loadBundle('run');
