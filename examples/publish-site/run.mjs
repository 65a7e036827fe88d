// An agent publishes a site without ever holding the host's token.
// Run it where `npm start` runs: node examples/publish-site/run.mjs
// It plays the admin and the reviewer too, in a workspace of its own, which it leaves there to be looked at.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { startHost } from './host.mjs';

const stack = JSON.parse(readFileSync('.toolwarden/stack.json', 'utf8'));

const client =
  (base, token) =>
  async (path, body, type = 'application/json') => {
    const headers = { authorization: `Bearer ${token}`, 'content-type': type };
    const response = await fetch(base + path, {
      method: 'POST',
      headers,
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  };

function show(title, got, expected) {
  if (got !== expected) process.exitCode = 1;
  console.log(`${got === expected ? 'ok  ' : 'FAIL'}  ${title.padEnd(44)}${got}`);
}

// The admin gives the token to the gateway, and says what it may be used for.
const token = randomUUID();
const host = await startHost(token);
const operator = client(stack.control_url, stack.operator_token);
const { admin_token } = await operator('/api/workspaces', {
  name: `publishing example ${new Date().toISOString()}`,
});
const admin = client(`${stack.control_url}/api/workspace`, admin_token);
await admin('/firewall/actions', {
  name: 'site.publish',
  description: 'Publishes an uploaded page as a site.',
  request: { method: 'PUT', url: `${host.url}/sites/{{site}}`, artifact: true, content_type: 'text/html' },
  input_schema: { type: 'object', properties: { site: { type: 'string' } }, required: ['site'] },
  auth_mode: 'bearer',
  auth_json: { token },
  allow_private: true,
});
const policy = await admin(
  '/firewall/policies',
  readFileSync(new URL('policy.yaml', import.meta.url)),
  'application/yaml',
);
const { key } = await admin('/keys', { name: 'publisher', firewall_policy_id: policy.id });

// The agent has that key and nothing else.
const agent = client(`${stack.gateway_url}/api/v1/firewall`, key);
const upload = async (page) => (await agent('/artifacts', Buffer.from(page), 'text/html')).artifact;
const page = '<h1>The docs</h1>';
const release = {
  action: 'site.publish',
  arguments: { site: 'docs' },
  artifact: await upload(page),
  operation_id: 'release-1',
};

show(
  'go around the gateway',
  (await fetch(`${host.url}/sites/docs`, { method: 'PUT', body: page })).status,
  401,
);
const held = await agent('/operations', release);
show('ask to publish', held.state, 'pending_approval');

await admin(`/firewall/approvals/${held.approval.id}/approve`, { reason: 'read the page' });
const granted = { ...release, approval_id: held.approval.id };
const swapped = await agent('/operations', { ...granted, artifact: await upload('<h1>Something else</h1>') });
show('publish another page with the grant', swapped.reason_code, 'approval_scope');
const published = await agent('/operations', granted);
show('publish the approved page', published.state, 'succeeded');
show('the site now reads', await (await fetch(published.result.headers.location)).text(), page);
show('ask again', (await agent('/operations', granted)).state, 'succeeded');
show('times that the host was written to', host.publications, 1);
