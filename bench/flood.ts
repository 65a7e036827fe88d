// A worker thread, so that its replies do not queue in front of those that are being timed.
import { parentPort, workerData } from 'node:worker_threads';
import type { CallInput } from '@toolwarden/contracts';
import { drive, type Load } from './load';
import { NatsAsker } from './throughput/nats-asker';

export interface FloodOrder {
  door: Parameters<typeof NatsAsker.connect>[0];
  call: CallInput;
  inFlight: number;
  seconds: number;
}

export interface FloodReport extends Load {
  refused: number;
}

async function flood({ door, call, inFlight, seconds }: FloodOrder): Promise<FloodReport> {
  const [nats, payload] = [await NatsAsker.connect(door), Buffer.from(JSON.stringify(call))];
  let refused = 0;
  parentPort?.postMessage('started');
  const load = await drive(inFlight, seconds, async () => {
    if (!(await nats.request(payload)).verdict) refused++;
  });
  await nats.close();
  return { ...load, refused };
}

void flood(workerData as FloodOrder).then((report) => parentPort?.postMessage(report));
