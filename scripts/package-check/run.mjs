// Installs the package into empty projects, and uses it there. Arguments choose the sources: `tarball`,
// `git` or a file that `npm pack` made. The first packs the working tree; git has only what is committed.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { run } from './command.mjs';
import { use } from './uses.mjs';

async function specifierOf(source, folder) {
  if (source === 'git') {
    const commit = await run('git', ['rev-parse', 'HEAD']);
    return `git+${pathToFileURL('.')}#${commit.trim()}`;
  }
  if (source !== 'tarball') return resolve(source);
  const [{ filename }] = JSON.parse(await run('npm', ['pack', '--json', '--pack-destination', folder]));
  return join(folder, filename);
}

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const given = process.argv.slice(2);
for (const source of given.length > 0 ? given : ['tarball', 'git']) {
  console.log(`From ${source}, on Node ${process.version}`);
  const project = mkdtempSync(join(tmpdir(), 'toolwarden-package-'));
  try {
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    const nodeTypes = `@types/node@${manifest.devDependencies['@types/node']}`;
    const flags = ['--engine-strict', '--no-audit', '--no-fund'];
    await run('npm', ['install', ...flags, await specifierOf(source, project), nodeTypes], { cwd: project });
    console.log('  ✓ it installs');
    await use(project);
  } finally {
    rmSync(project, { recursive: true, force: true });
  }
}
