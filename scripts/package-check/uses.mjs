// What a user does first with an installed package.
import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { StackProcess } from '../../dist/libs/harness/src/index.js';
import { findBrowser } from '../browser.cjs';
import { run } from './command.mjs';

const passed = (what) => console.log(`  ✓ ${what}`);
const executableIn = (project) => join(project, 'node_modules/.bin/toolwarden');

export async function use(project) {
  await compileConsumers(project);
  passed('toolwarden/sdk has its types, for ES modules and CommonJS');
  const stack = await StackProcess.launch({
    directory: project,
    cli: executableIn(project),
    args: ['--examples'],
  });
  try {
    passed('toolwarden up runs');
    await runConsumers(project, stack.info);
    passed('the SDK gets decisions, over HTTP and NATS');
    await askHook(project);
    passed('the hook judges, by a preset and through the stack');
    await openConsole(stack);
    passed('the console and the API page load');
  } finally {
    await stack.stop();
  }
  assert.equal(stack.child.exitCode, 0);
}

async function compileConsumers(project) {
  const files = ['consumer.mts', 'consumer.cts'];
  for (const file of files) copyFileSync(new URL('consumer.ts.txt', import.meta.url), join(project, file));
  const settings = '--strict --module nodenext --lib es2023 --types node --skipLibCheck false'.split(' ');
  await run(resolve('node_modules/.bin/tsc'), [...settings, ...files], { cwd: project });
}

async function runConsumers(cwd, { gateway_url, nats_url, runner }) {
  for (const [file, url] of Object.entries({ 'consumer.mjs': gateway_url, 'consumer.cjs': nats_url })) {
    const env = {
      TOOLWARDEN_URL: url,
      TOOLWARDEN_KEY: runner.key,
      TOOLWARDEN_NATS_CREDS_FILE: '.toolwarden/runner.creds',
    };
    assert.equal(await run(process.execPath, [file], { cwd, env }), 'allow true\n');
  }
}

async function askHook(cwd) {
  const ask = (flags, tool_name, tool_input) => {
    const event = { hook_event_name: 'PreToolUse', session_id: 'first', cwd, tool_name, tool_input };
    return run(executableIn(cwd), ['hook', 'claude-code', ...flags], { cwd, input: JSON.stringify(event) });
  };
  const preset = ['--preset', 'coding-agent-offline'];
  assert.equal(await ask(preset, 'Bash', { command: 'ls' }), '');
  // The SQL parser is the one part that is not in the hook's bundle.
  assert.equal(await ask(preset, 'Bash', { command: 'psql -c "SELECT 1"' }), '');
  assert.match(await ask(preset, 'Bash', { command: 'psql -c "DROP TABLE orders"' }), /"ask".*destroying/);

  const stack = ['--data', '.toolwarden'];
  assert.equal(await ask(stack, 'get_order', {}), '');
  assert.match(await ask(stack, 'delete_order', {}), /"deny".*no deleting/);
}

async function openConsole({ consoleUrl, info }) {
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('response', (response) => response.status() === 404 && faults.push(`no ${response.url()}`));
    await page.goto(consoleUrl);
    await page.getByRole('link', { name: 'Policies' }).first().click();
    await page.getByRole('link', { name: 'example' }).first().waitFor();
    await page.goto(`${info.control_url}/api/docs`);
    await page.getByText('/api/v1/firewall/evaluate').first().waitFor();
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}
