// What an approval does and does not cover, in ten calls over each door.
// Run it where `npm start` runs: node examples/approvals/run.mjs
// It plays the reviewer too, in a workspace of its own, which it leaves there to be looked at.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { Toolwarden } from 'toolwarden/sdk';

const stack = JSON.parse(readFileSync('.toolwarden/stack.json', 'utf8'));

async function post(token, path, body, type = 'application/json') {
  const headers = { authorization: `Bearer ${token}`, 'content-type': type };
  const response = await fetch(stack.control_url + path, { method: 'POST', headers, body });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}

const name = `approvals example ${new Date().toISOString()}`;
const { admin_token } = await post(stack.operator_token, '/api/workspaces', JSON.stringify({ name }));
const admin = (path, body = {}) => post(admin_token, `/api/workspace${path}`, JSON.stringify(body));
const policyFile = readFileSync(new URL('policy.yaml', import.meta.url));
const policy = await post(admin_token, '/api/workspace/firewall/policies', policyFile, 'application/yaml');

async function runnerFor(subject, url) {
  const { key, nats_creds } = await admin('/keys', { name: subject, firewall_policy_id: policy.id });
  return new Toolwarden({ url, key, natsCreds: nats_creds });
}

async function tenCalls(url) {
  const [publisher, stranger] = [await runnerFor('publisher', url), await runnerFor('stranger', url)];
  const show = async (title, expected, call, runner = publisher) => {
    const decision = await runner.evaluate(call);
    const got = `${decision.verdict} ${decision.reason_code}`;
    if (got !== expected) process.exitCode = 1;
    console.log(`  ${got === expected ? 'ok  ' : 'FAIL'}  ${title.padEnd(40)}${got}`);
    return decision;
  };
  const approve = (held) => admin(`/firewall/approvals/${held.approval.id}/approve`, { reason: 'reviewed' });
  const publish = { tool_name: 'publish', target: 'site:demo', artifact: `sha256:${'a'.repeat(64)}` };

  await show('read the repository', 'allow rule', { tool_name: 'read', target: 'repo:demo' });
  await show('edit the draft', 'allow rule', { tool_name: 'edit', target: 'draft:demo' });
  const held = await show('publish, with no grant', 'pending_approval approval_required', publish);

  const forgotten = await approve(held);
  await setTimeout(Date.parse(forgotten.expires_at) - Date.now() + 5);
  await show('publish, after the grant expired', 'deny approval_expired', {
    ...publish,
    approval_id: forgotten.id,
  });

  const granted = { ...publish, approval_id: (await approve(await publisher.evaluate(publish))).id };
  await show('another site, with a grant', 'deny default_verdict', { ...granted, target: 'site:other' });
  await show('admin-bypass, with a grant', 'deny default_verdict', { ...granted, tool_name: 'admin-bypass' });
  await show('another artifact', 'deny approval_scope', { ...granted, artifact: `sha256:${'b'.repeat(64)}` });
  await show('another subject', 'deny approval_scope', granted, stranger);
  await show('the approved call', 'allow approved', granted);
  await show('the same again', 'deny approval_replayed', granted);
  await Promise.all([publisher.close(), stranger.close()]);
}

for (const [door, url] of Object.entries({ NATS: stack.nats_url, HTTP: stack.gateway_url })) {
  console.log(`Over ${door}`);
  await tenCalls(url);
}
