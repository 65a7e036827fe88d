// The ceiling: a process that answers each NATS request with its own bytes.
import { readFileSync } from 'node:fs';
import { connect, credsAuthenticator } from 'nats';

async function serve([servers, credsFile = '', subject = '']: string[]): Promise<void> {
  const authenticator = credsAuthenticator(readFileSync(credsFile));
  const connection = await connect({ servers, authenticator, noAsyncTraces: true });
  connection.subscribe(subject, { callback: (_error, message) => void message.respond(message.data) });
  await connection.flush();
  process.once('disconnect', () => process.exit());
  process.send?.('ready');
}

void serve(process.argv.slice(2));
