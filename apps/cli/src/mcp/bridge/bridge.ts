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
  for await (const line of linesOf(process.stdin)) {
    const relayed: Promise<unknown> = relay.take(line).then(() => unfinished.delete(relayed));
    unfinished.add(relayed);
  }
  await Promise.race([Promise.all(unfinished), setTimeout(LAST_ANSWERS_MS, undefined, { ref: false })]);
  await link.close();
}

/** The SDK's stdio transport gives only the parsed message, and drops a bad line without a word. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let parts: Buffer[] = [];
  for await (let chunk of input) {
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n')) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]);
      [parts, chunk] = [[], chunk.subarray(end + 1)];
    }
    parts.push(chunk);
  }
  yield Buffer.concat(parts);
}
