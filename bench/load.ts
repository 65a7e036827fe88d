export interface Load {
  count: number;
  seconds: number;
  medianMs: number;
  p99Ms: number;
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
  const elapsed = (performance.now() - startedAt) / 1000;
  const sorted = Float64Array.from(latencies).sort();
  const at = (share: number) => sorted[Math.floor(sorted.length * share)] ?? NaN;
  return { count: sorted.length, seconds: elapsed, medianMs: at(0.5), p99Ms: at(0.99) };
}
