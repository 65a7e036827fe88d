import { parentPort } from 'node:worker_threads';
import { Refusal } from '@toolwarden/contracts';
import { prepareSkills } from '@toolwarden/skills';

/** A refusal goes as its fields, since a class does not survive the passage between threads. */
export type Answer<Result> = { result: Result } | Pick<Refusal, 'code' | 'message' | 'problems'>;

/** The other end of a `ScanThread`. Anything thrown but a refusal ends the thread, and reaches the caller so. */
export function serveScans<Job, Result>(scan: (job: Job) => Result): void {
  const answerTo = (job: Job): Answer<Result> => {
    try {
      return { result: scan(job) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { code: error.code, message: error.message, problems: error.problems };
    }
  };
  void prepareSkills().then(() =>
    parentPort?.on('message', (job: Job) => parentPort?.postMessage(answerTo(job))),
  );
}
