import { setTimeout as sleep } from 'node:timers/promises';
import { ErrorCode, NatsError } from 'nats';

// An election takes up to 9 seconds, and one that is tied is held again.
const PATIENCE_MS = 30_000;
const PAUSE_MS = 250;
const NO_CLUSTER_LEADER = 10_008;

/** While a stream or a consumer has no leader, even a new one, a cluster leaves requests about it unanswered. */
const isElecting = (error: unknown) =>
  error instanceof NatsError &&
  ((error.code as ErrorCode) === ErrorCode.Timeout || error.api_error?.err_code === NO_CLUSTER_LEADER);

/** For what a service needs of JetStream in order to start. `work` must be safe to repeat. */
export async function outlastElection<Result>(work: () => Promise<Result>): Promise<Result> {
  for (const deadline = performance.now() + PATIENCE_MS; ; await sleep(PAUSE_MS)) {
    try {
      return await work();
    } catch (error) {
      if (!isElecting(error) || performance.now() > deadline) throw error;
    }
  }
}
