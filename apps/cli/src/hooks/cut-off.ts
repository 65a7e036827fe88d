import { runInThisContext } from 'node:vm';
import { Failure } from '../terminal/failure';

/** A timer cannot fire while other code runs, and `vm` can stop that code. */
export function cutOff<Result>(work: () => Result, timeout: number, complaint: string): Result {
  try {
    Object.assign(globalThis, { timedWork: work });
    return runInThisContext('timedWork()', { timeout }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Failure(complaint);
  }
}
