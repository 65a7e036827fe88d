import { median } from './workload';

export interface Load {
  count: number;
  seconds: number;
  medianMs: number;
}

/** Keeps `inFlight` requests open until the time is up. */
export async function drive(
  inFlight: number,
  seconds: number,
  request: (index: number) => Promise<void>,
): Promise<Load> {
  const latencies: number[] = [];
  const startedAt = performance.now();
  const deadline = startedAt + seconds * 1000;
  let next = 0;

  const worker = async () => {
    for (let sentAt = performance.now(); sentAt < deadline;) {
      await request(next++);
      const answeredAt = performance.now();
      latencies.push(answeredAt - sentAt);
      sentAt = answeredAt;
    }
  };
  await Promise.all(Array.from({ length: inFlight }, worker));
  return {
    count: latencies.length,
    seconds: (performance.now() - startedAt) / 1000,
    medianMs: median(latencies),
  };
}
