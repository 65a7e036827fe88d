// `npm run check:package` installs the package and uses it. These need no download.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { SERVICES } from '@toolwarden/contracts';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const listing = execFileSync('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], {
  encoding: 'utf8',
});
const packed = new Set<string>(JSON.parse(listing)[0].files.map(({ path }: any) => path));

/** What the packed files of one kind import, and an installation would not have. */
function missingImports(extension: string, imports: RegExp) {
  const files = [...packed].filter((file) => /^dist\/(?:apps|libs)\//.test(file) && file.endsWith(extension));
  expect(files.length).toBeGreaterThan(20);
  return files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(imports)]
      .map(([, name]) => name)
      .filter((name) => {
        if (!name.startsWith('.'))
          return !isBuiltin(name) && !manifest.dependencies[/^(?:@[^/]+\/)?[^/]+/.exec(name)?.[0] ?? ''];
        const target = join(dirname(file), name);
        return !packed.has(target + extension) && !packed.has(join(target, `index${extension}`));
      })
      .map((name) => `${file}: ${name}`),
  );
}

test('the package has its entry points, and the files that they read', () => {
  const inFolder = (folder: string) => readdirSync(folder).map((name) => join(folder, name));
  const needed = [
    manifest.bin.toolwarden,
    ...Object.values<string>(manifest.exports['./sdk']).map((file) => join(file)),
    ...[...SERVICES, 'cli'].map((app) => `dist/apps/${app}/src/main.js`),
    'dist/apps/cli/bundles/run.js',
    'dist/apps/cli/bundles/LICENSES.txt',
    'dist/console/index.html',
    ...['dist/console/assets', 'presets', 'schemas'].flatMap(inFolder),
    'examples/policy.yaml',
    'LICENSE',
  ];
  expect(needed.filter((file) => !packed.has(file))).toEqual([]);
});

test('it has nothing that is only for development, and no policy that a hook has cached', () => {
  const unwanted = /^(?:dist\/)?(?:bench|chaos|test|scripts)\/|\/harness\/|\.spec\.|\.map$|\/bundles\/file\./;
  expect([...packed].filter((file) => unwanted.test(file))).toEqual([]);
});

test('all that its code requires is packed or is a dependency', () => {
  expect(missingImports('.js', /\brequire\(["']([^"'\s]+)["']\)/g)).toEqual([]);
});

test('so is all that its types import', () => {
  expect(missingImports('.d.ts', /(?:^(?:import|export|\}).* from |\bimport\()["']([^"']+)["']/gm)).toEqual(
    [],
  );
});
