// A runner on the plain NATS client. Run it where `npm start` runs: node examples/runner.mjs
import { readFileSync } from 'node:fs';
import { connect, credsAuthenticator, headers } from 'nats';

const { nats_url, runner } = JSON.parse(readFileSync('.toolwarden/stack.json', 'utf8'));

const connection = await connect({
  servers: nats_url,
  authenticator: credsAuthenticator(Buffer.from(runner.nats_creds)),
  // The credentials allow no other inbox.
  inboxPrefix: runner.inbox_prefix,
});

async function ask(subject, message) {
  const options = { timeout: 10_000, headers: headers() };
  options.headers.set('Authorization', `Bearer ${runner.key}`);
  return (await connection.request(`firewall.v1.${subject}`, JSON.stringify(message), options)).json();
}

const decision = await ask('evaluate', { tool_name: 'refund', arguments: { amount: 40 }, run_id: 'example' });
console.log(decision);

// An error also has allowed: false, so this one test covers both.
if (decision.allowed) {
  // The tool would run here.
  console.log(await ask('outcome', { decision_id: decision.decision_id, outcome: 'ok' }));
}
await connection.close();
