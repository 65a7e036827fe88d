import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { note, type Output } from '../../terminal/output';
import { type BridgeOptions, gatewayLocator } from './address';
import { GatewayLink } from './gateway-link';
import { Relay } from './relay';

/** For a message that was piped in. Clients wait two seconds before they send a signal. */
const LAST_ANSWERS_MS = 1_500;

const write = (message: object) => void process.stdout.write(`${JSON.stringify(message)}\n`);

export async function bridge(_output: Output, options: BridgeOptions): Promise<void> {
  const link = new GatewayLink(gatewayLocator(options), write);
  const relay = new Relay(link, write);
  if (process.stdin.isTTY) note('Waiting for an MCP client on standard input. For the commands, add --help.');
  await link.start();

  const unfinished = new Set<Promise<unknown>>();
  // Not the SDK's stdio transport: it gives only the parsed message, and drops a bad line without a word.
  for await (const bytes of createInterface({ input: process.stdin.setEncoding('latin1') })) {
    const relayed: Promise<unknown> = relay
      .take(Buffer.from(bytes, 'latin1'))
      .then(() => unfinished.delete(relayed));
    unfinished.add(relayed);
  }
  await Promise.race([Promise.all(unfinished), setTimeout(LAST_ANSWERS_MS, undefined, { ref: false })]);
  await link.close();
}
