// Runs the server scenarios of the MCP conformance suite against a server, and against the same server through the gateway.
// Usage: npm run conformance:mcp -- COMMAND..., where the command starts the suite, which is not part of this repository.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import bench from '../../dist/bench/control.js';
import harness from '../../dist/libs/harness/src/index.js';
import { startKeyAdder, startUpstream } from './servers.mjs';

// The gateway does not offer subscriptions to resources.
const EXCUSED = ['resources-subscribe', 'resources-unsubscribe'];

const [program, ...rest] = process.argv.slice(2);
if (!program) {
  console.error('Usage: npm run conformance:mcp -- npx @modelcontextprotocol/conformance@0.1.16');
  process.exit(2);
}

/** Each scenario's worst status. */
async function resultsAt(url) {
  const folder = mkdtempSync(join(tmpdir(), 'toolwarden-conformance-'));
  try {
    const args = [...rest, 'server', '--url', url, '--suite', 'all', '--output-dir', folder];
    await once(spawn(program, args, { stdio: ['ignore', 'ignore', 'inherit'] }), 'exit');
    return new Map(
      readdirSync(folder).map((name) => {
        const statuses = JSON.parse(readFileSync(join(folder, name, 'checks.json'), 'utf8')).map(
          ({ status }) => status,
        );
        const worst = ['FAILURE', 'WARNING', 'SUCCESS', 'INFO'].find((status) => statuses.includes(status));
        return [name.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, ''), worst];
      }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [endpoint, stack] = await Promise.all([startUpstream(), harness.StackProcess.launch()]);
let isMet;
try {
  const { info } = stack;
  await bench.control(info, 'policies', { name: 'conformance', is_default: true, default_verdict: 'audit' });
  await bench.control(info, 'mcp_servers', { name: 'suite', endpoint, allow_private: true });
  const direct = await resultsAt(endpoint);
  const through = await resultsAt(
    await startKeyAdder(`${info.gateway_url}/api/v1/firewall/mcp?server=suite`, info.runner.key),
  );

  console.table(
    Object.fromEntries(
      [...direct].map(([name, status]) => [name, { direct: status, gateway: through.get(name) }]),
    ),
  );
  const passing = [...direct.keys()].filter((name) => direct.get(name) === 'SUCCESS');
  const lost = passing.filter((name) => through.get(name) !== 'SUCCESS');
  console.log(
    `Of ${direct.size} scenarios, ${passing.length} pass directly, and ${passing.length - lost.length} of those through the gateway.`,
  );
  isMet = passing.length > 0 && lost.every((name) => EXCUSED.includes(name));
} finally {
  await stack.destroy();
}
process.exit(isMet ? 0 : 1);
