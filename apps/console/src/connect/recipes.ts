import type { Doors } from '@toolwarden/contracts';

export interface Recipe {
  id: string;
  name: string;
  purpose: string;
  code: string;
}

/** How an agent comes in by each door, with this deployment's addresses. */
export function recipesFor({ gateway_url, nats_url, subject_prefix }: Doors): [Recipe, ...Recipe[]] {
  const gateway = gateway_url ?? 'https://gateway.example';
  const mcp = {
    type: 'http',
    url: `${gateway}/api/v1/firewall/mcp`,
    headers: { Authorization: 'Bearer ${TOOLWARDEN_KEY}' },
  };
  return [
    {
      id: 'http',
      name: 'HTTP',
      purpose:
        'Ask before each tool call, from any language, and run the tool only if the answer has "allowed": true.',
      code: `curl ${gateway}/api/v1/firewall/evaluate \\
  -H "Authorization: Bearer $TOOLWARDEN_KEY" \\
  -H 'Content-Type: application/json' \\
  -d '{"tool_name": "search", "arguments": {"query": "hello"}, "run_id": "first-run"}'`,
    },
    {
      id: 'nats',
      name: 'NATS',
      purpose:
        "The fastest door, for a fleet of runners. It also takes the key's bus credentials, saved as runner.creds, and its inbox prefix in INBOX_PREFIX.",
      code: `import { readFileSync } from 'node:fs';
import { connect, credsAuthenticator, headers } from 'nats';

const bus = await connect({
  servers: ['${(nats_url ?? 'tls://nats.example:4222').replaceAll(',', "', '")}'],
  authenticator: credsAuthenticator(readFileSync('runner.creds')),
  inboxPrefix: process.env.INBOX_PREFIX,
});
const options = { timeout: 10_000, headers: headers() };
options.headers.set('Authorization', \`Bearer \${process.env.TOOLWARDEN_KEY}\`);
const call = { tool_name: 'search', arguments: { query: 'hello' }, run_id: 'first-run' };
console.log((await bus.request('${subject_prefix}.evaluate', JSON.stringify(call), options)).json());
await bus.close();`,
    },
    {
      id: 'sdk',
      name: 'SDK',
      purpose:
        'Wrap a function in Node.js. It asks, waits for a person if it must, runs, and reports the outcome.',
      code: `import { Toolwarden } from 'toolwarden/sdk';

const firewall = new Toolwarden({ url: '${gateway}' });
const search = firewall.guard('search', ({ query }) => \`results for \${query}\`);

console.log(await search({ query: 'hello' }, { run_id: 'first-run' }));
await firewall.close();`,
    },
    {
      id: 'mcp',
      name: 'MCP',
      purpose:
        'Give the client this one server in place of its own, and register those under MCP servers. If it expands no variables, write the key itself.',
      code: JSON.stringify({ mcpServers: { toolwarden: mcp } }, null, 2),
    },
    {
      id: 'relay',
      name: 'Model relay',
      purpose:
        "Change only the agent's base URL, and register its provider under Providers. The tool calls in the model's replies are judged.",
      code: `export OPENAI_BASE_URL=${gateway}/v1 OPENAI_API_KEY="$TOOLWARDEN_KEY"
export ANTHROPIC_BASE_URL=${gateway} ANTHROPIC_API_KEY="$TOOLWARDEN_KEY"`,
    },
    {
      id: 'hooks',
      name: 'Coding agents',
      purpose:
        'Have a coding agent ask before each tool. The clients are claude-code, codex, gemini and cursor.',
      code: `npx toolwarden hook install claude-code --url ${gateway}`,
    },
  ];
}
