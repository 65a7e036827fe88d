#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const main = join(__dirname, '../dist/apps/cli/src/main.js');
if (existsSync(main)) {
  require(main);
} else {
  console.error('Toolwarden is not built yet. Run "npm start", or "npm ci && npm run build".');
  process.exitCode = 2;
}
