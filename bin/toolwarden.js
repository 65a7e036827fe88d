#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const [command, client, ...flags] = process.argv.slice(2);
// A hook runs before every tool call, so it does without the parser of the other commands.
const isHook =
  command === 'hook' &&
  ['claude-code', 'codex', 'gemini', 'cursor'].includes(client) &&
  !flags.some((flag) => flag === '--help' || flag === '-h');

const entry = join(__dirname, '../dist/apps/cli/src', isHook ? 'hooks/bundles.js' : 'main.js');
if (!existsSync(entry)) {
  console.error('Toolwarden is not built yet. Run "npm start", or "npm ci && npm run build".');
  process.exitCode = 2;
} else if (isHook) {
  // Of all exit codes, only 2 stops the call.
  process.on('uncaughtException', (error) => {
    console.error(`Toolwarden's hook failed, so the call is refused: ${String(error).split('\n')[0]}`);
    process.exit(2);
  });
  require(entry)
    .loadBundle('run')
    .then(({ runHook }) => runHook(client, flags));
} else {
  require(entry);
}
