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
  // A new cluster may not know all its nodes yet.
  stream = await eventually(() => RecordStream.open(bus, { name: NAME, replicas, maxBytes: 2 ** 24 }));
}

async function append(count: number) {
  for (let sent = 0; sent < count; sent++) await stream.append({ workspace_id: 'one' } as any);
}

/** Gives the sequences that it took. */
async function read(consumer: string, count: number, { except = 0, expires = 15_000 } = {}) {
  const messages = [];
  for await (const message of stream.jetStream.fetch(NAME, consumer, { batch: count, expires }))
    messages.push(message);
  await Promise.all(messages.filter(({ seq }) => seq !== except).map((message) => message.ackAck()));
  return messages.map(({ seq }) => seq);
}

async function trimmed() {
  while (await trimStream(bus, stream));
  const { first_seq, messages } = (await stream.manager.streams.info(NAME)).state;
  return { first: first_seq, messages };
}

test('a message is deleted only when both consumers have acknowledged it', async () => {
  await open([await stores.nats('jetstream { store_dir: "." }')]);
  await append(400);
  await read('anomaly', 390);
  expect(await trimmed()).toEqual({ first: 1, messages: 400 });

  await read('audit', 400, { except: 380 });
  await Promise.all([trimmed(), trimmed()]);
  expect(await trimmed()).toEqual({ first: 380, messages: 21 });
});

test('a consumer that was deleted misses nothing, and the stream ends empty', async () => {
  await open([await stores.nats('jetstream { store_dir: "." }')]);
  await stream.manager.consumers.delete(NAME, 'audit');
  await append(3);
  await read('anomaly', 3);
  await expect(trimStream(bus, stream)).rejects.toThrow('consumer not found');

  await stream.repair();
  expect(await read('audit', 3)).toEqual([1, 2, 3]);
  expect((await trimmed()).messages).toBe(0);
});

test('a node that comes back takes nothing from the consumer that is behind', async () => {
  const nodes = await stores.natsCluster();
  await open(nodes, 3);
  const caughtUp = () =>
    eventually(async () => {
      const { cluster } = await stream.manager.streams.info(NAME);
      expect(cluster?.replicas?.filter(({ current, lag }) => current && !lag)).toHaveLength(2);
      return cluster?.leader;
    });

  // One that leads neither the stream nor the reader, so that those need no election.
  const leaders = [await caughtUp(), (await stream.manager.consumers.info(NAME, 'anomaly')).cluster?.leader];
  const away = nodes.findIndex((_node, name) => !leaders.includes(String(name)));
  await bus.close();
  await open(nodes.toSpliced(away, 1), 3);

  process.kill(nodes[away].pid, 'SIGSTOP');
  await append(100);
  await read('anomaly', 100);
  // The supervisor starts it again.
  process.kill(nodes[away].pid, 'SIGKILL');
  await caughtUp();

  await append(1);
  await eventually(async () => expect(await trimmed()).toEqual({ first: 1, messages: 101 }));
  await eventually(async () => expect(await stream.lagOf('audit')).toBe(101));
  // The node may have led this consumer, and a pull during its election goes unanswered.
  await eventually(async () => {
    await read('audit', 101, { expires: 1_000 });
    expect(await trimmed()).toEqual({ first: 101, messages: 1 });
  });
});
