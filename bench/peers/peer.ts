import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  createReadStream,
  mkdirSync,
  mkdtempSync,
  openSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import type { CallInput } from '@toolwarden/contracts';
import type { Contender } from '../throughput/contender';
import { HttpAsker } from '../throughput/http-asker';
import { workloadSamples } from '../workload';

/** Another policy engine, set up for the workload. It runs in a folder of its own. */
export interface Peer<Reply = never> {
  name: string;
  program: string;
  files: Record<string, string>;
  args: (address: string) => string[];
  path: string;
  request: (call: CallInput) => object;
  /** Undefined for what is no decision. */
  isAllowed: (reply: Reply, call: CallInput) => boolean | undefined;
  /** If it keeps one: where, and a text that each decision's line has. */
  log?: { file: string; mark: string };
}

export const OUTPUT_FILE = 'output.log';
const START_LIMIT_MS = 120_000;

export async function withPeer<Result>(
  peer: Peer,
  ruleCount: number,
  work: (contender: Contender) => Promise<Result>,
): Promise<Result> {
  const cwd = mkdtempSync(join(tmpdir(), 'toolwarden-peer-'));
  for (const [name, text] of Object.entries(peer.files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const address = await freeAddress();
  const output = openSync(join(cwd, OUTPUT_FILE), 'w');
  const child = spawn(peer.program, peer.args(address), { cwd, env: {}, stdio: ['ignore', output, output] });
  const exited = once(child, 'exit');
  const asker = new HttpAsker(`http://${address}`, peer.path);

  const samples = workloadSamples(ruleCount);
  const bodies = samples.map(({ call }) => Buffer.from(JSON.stringify(peer.request(call))));
  let answered = 0;
  const ask = async (index: number) => {
    const sample = samples[index % samples.length];
    const reply = await asker.post<never>(bodies[index % samples.length]);
    if (!sample || peer.isAllowed(reply, sample.call) !== sample.allowed)
      throw new Error(`wrong answer from ${peer.name}: ${JSON.stringify(reply)}`);
    answered++;
  };
  try {
    await untilAnswered(ask);
    const result = await work({ ask, settle: () => Promise.resolve(), pids: { server: [child.pid ?? 0] } });
    child.kill();
    await exited;
    const logged = peer.log ? await countLines(join(cwd, peer.log.file), peer.log.mark) : answered;
    if (logged < answered) throw new Error(`${peer.name} logged ${logged} of ${answered} decisions`);
    return result;
  } finally {
    child.kill();
    await asker.close();
    closeSync(output);
    rmSync(cwd, { recursive: true, force: true });
  }
}

async function freeAddress(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return `127.0.0.1:${port}`;
}

async function untilAnswered(ask: Contender['ask']): Promise<void> {
  for (const deadline = Date.now() + START_LIMIT_MS; ; await setTimeout(200)) {
    try {
      return await ask(0);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function countLines(file: string, mark: string): Promise<number> {
  let count = 0;
  for await (const line of createInterface(createReadStream(file))) if (line.includes(mark)) count++;
  return count;
}
