// npm runs this before it packs, as it also does to install from git, and after an install in the checkout.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';

const { npm_command: command, npm_config_local_prefix: project = '.' } = process.env;
const isOwnInstall = ['ci', 'install'].includes(command) && realpathSync(project) === realpathSync('.');

// In the checkout, each command builds when it needs to.
if (!isOwnInstall) {
  const flags = existsSync('node_modules/@nestjs/cli') ? ['--no-install'] : [];
  const { status } = spawnSync(process.execPath, ['scripts/ready.mjs', ...flags], { stdio: 'inherit' });
  process.exitCode = status ?? 1;
}
