import { Bus, RecordStream, trimStream } from '@toolwarden/bus';
import { OwnStores } from './support/own-stores';
import { eventually } from './support/stack';

const NAME = 'RECORD';

let stores: OwnStores;
let bus: Bus;
let stream: RecordStream;

beforeEach(async () => (stores = await OwnStores.open()));
afterEach(async () => {
  await bus.close();
  await stores.close();
});

async function open(nodes: { address: string }[], replicas = 1) {
  const url = nodes.map(({ address }) => `nats://${address}`).join();
  bus = await Bus.connect({ url, prefix: 'own' }, 'test');
  stream = await RecordStream.open(bus, { name: NAME, replicas, maxBytes: 2 ** 24 });
}

async function append(count: number) {
  for (let sent = 0; sent < count; sent++) await stream.append({ workspace_id: 'one' } as any);
}

/** Gives the sequences that it took. */
async function read(consumer: string, count: number, { except = 0 } = {}) {
  const sequences: number[] = [];
  for await (const message of stream.jetStream.fetch(NAME, consumer, { batch: count, expires: 5_000 })) {
    sequences.push(message.seq);
    if (message.seq === except) message.nak(60_000);
    else await message.ackAck();
  }
  return sequences;
}

const lags = () => Promise.all(['audit', 'anomaly'].map((consumer) => stream.lagOf(consumer)));

async function trimmed() {
  while (await trimStream(stream));
  const { first_seq, messages } = (await stream.manager.streams.info(NAME)).state;
  return { first: first_seq, messages };
}

test('a message is deleted only when both consumers have acknowledged it', async () => {
  await open([await stores.nats('jetstream { store_dir: "." }')]);
  await append(400);
  await read('anomaly', 390);
  // The server confirms an acknowledgement before it has counted it.
  await eventually(async () => expect(await lags()).toEqual([400, 10]));
  expect(await trimmed()).toEqual({ first: 1, messages: 400 });

  await read('audit', 400, { except: 380 });
  await eventually(async () => expect(await lags()).toEqual([1, 10]));
  await Promise.all([trimmed(), trimmed()]);
  expect(await trimmed()).toEqual({ first: 380, messages: 21 });
});

test('a consumer that was deleted misses nothing, and the stream ends empty', async () => {
  await open([await stores.nats('jetstream { store_dir: "." }')]);
  await stream.manager.consumers.delete(NAME, 'audit');
  await append(3);
  await read('anomaly', 3);
  await expect(trimStream(stream)).rejects.toThrow('consumer not found');

  await stream.repair();
  expect(await read('audit', 3)).toEqual([1, 2, 3]);
  await eventually(async () => expect((await trimmed()).messages).toBe(0));
});

test('a node that comes back takes nothing from the consumer that is behind', async () => {
  const nodes = await stores.natsCluster();
  await open(nodes, 3);
  const groups = () =>
    Promise.all([
      stream.manager.streams.info(NAME),
      stream.manager.consumers.info(NAME, 'audit'),
      stream.manager.consumers.info(NAME, 'anomaly'),
    ]);
  const whole = () =>
    eventually(async () => {
      for (const { cluster } of await groups())
        expect(cluster?.replicas?.filter(({ current, active }) => current && active < 1e9)).toHaveLength(2);
    }, 60_000);
  await whole();

  // One that leads neither the stream nor the reader, so that no election is waited for.
  const [ofStream, , ofAnomaly] = (await groups()).map(({ cluster }) => cluster?.leader);
  const away = nodes.findIndex((_node, name) => ![ofStream, ofAnomaly].includes(String(name)));
  await bus.close();
  await open(
    nodes.filter((_node, name) => name !== away),
    3,
  );
  process.kill(nodes[away].pid, 'SIGSTOP');
  await append(100);
  await read('anomaly', 100);
  // The supervisor starts it again.
  process.kill(nodes[away].pid, 'SIGKILL');
  await whole();

  await trimmed();
  expect(await read('audit', 100)).toHaveLength(100);
});
