// Finds the programs that check the deployment's files. A missing one is unpacked into a cache, and nothing else changes.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CACHE = fileURLToPath(new URL('../../node_modules/.cache/deploy-tools', import.meta.url));
const FOLDERS = ['kubernetes-helm/bin', 'docker-compose/bin', 'promtool/usr/bin'];
process.env.PATH = [...FOLDERS.map((folder) => join(CACHE, folder)), process.env.PATH].join(delimiter);

const works = (program, ...args) => spawnSync(program, args, { stdio: 'ignore' }).status === 0;

function run([program, ...args], cwd) {
  if (spawnSync(program, args, { cwd, stdio: ['ignore', 2, 2] }).status !== 0)
    throw new Error(`"${[program, ...args].join(' ')}" failed.`);
}

// Debian has no Helm, and before version 13 only Compose 1.
const fromCondaForge = (name) => ({
  installer: 'micromamba',
  install: () =>
    run([
      'micromamba',
      'create',
      '-qy',
      '-p',
      join(CACHE, name),
      '--override-channels',
      '-c',
      'conda-forge',
      name,
    ]),
});

/** Installing the package could start a Prometheus server, so it is only unpacked. */
function unpackPromtool() {
  const downloads = mkdtempSync(join(CACHE, 'download-'));
  run([...(process.getuid() === 0 ? [] : ['sudo']), 'apt-get', 'update', '-qq']);
  // Before Debian 13, it is in the server's package.
  const name = works('apt-cache', 'show', 'promtool') ? 'promtool' : 'prometheus';
  run(['apt-get', 'download', '-qq', name], downloads);
  run(['dpkg-deb', '--extract', readdirSync(downloads)[0], join(CACHE, 'promtool')], downloads);
  rmSync(downloads, { recursive: true });
}

const TOOLS = {
  HELM: { name: 'Helm', commands: ['helm'], probe: ['version'], ...fromCondaForge('kubernetes-helm') },
  COMPOSE: {
    name: 'Docker Compose 2 or later',
    commands: ['docker compose', 'docker-compose'],
    // Compose 1 does not know this option.
    probe: ['--progress', 'quiet', 'version'],
    ...fromCondaForge('docker-compose'),
  },
  PROMTOOL: {
    name: 'promtool',
    commands: ['promtool'],
    probe: ['--version'],
    installer: 'apt-get',
    install: unpackPromtool,
  },
};

function ensure({ name, commands, probe, installer, install }) {
  const find = () => commands.find((command) => works(...command.split(' '), ...probe));
  const found = find();
  if (found) return found;
  const problem = `The check needs ${name}, which is not on PATH.`;
  if (!works(installer, '--version')) throw new Error(`${problem} Install it, or ${installer}.`);
  if (process.env.TOOLWARDEN_INSTALL !== 'yes')
    throw new Error(`${problem} Install it, or set TOOLWARDEN_INSTALL=yes to have ${installer} fetch it.`);
  console.error(`Fetching ${name}…`);
  mkdirSync(CACHE, { recursive: true });
  install();
  return find() ?? commands[0];
}

/** Jest's global setup. Each command goes in a variable, for the checks to read. */
export default function findTools() {
  for (const [variable, tool] of Object.entries(TOOLS)) process.env[`DEPLOY_${variable}`] = ensure(tool);
}
