import type { DispatchResult, DispatchState, Outcome } from '@toolwarden/contracts';
import type { UpstreamFailure } from '../outbound/upstream-failure';

/** How one run of an operation ended. */
export interface Ending {
  state: Exclude<DispatchState, 'running'>;
  reason: string;
  errorKind?: Outcome['error_kind'];
  result?: DispatchResult;
}

const COME_BACK_LATER = [408, 425, 429, 503];
/** A proxy lost its own upstream, which may have acted. */
const LOST_ON_THE_WAY = [502, 504];

export function endingOfAnswer(result: DispatchResult): Ending {
  const { status } = result;
  const answered = { reason: `the upstream answered HTTP ${status}`, result };
  if ((status >= 200 && status < 300) || status === 303) return { ...answered, state: 'succeeded' };
  if (LOST_ON_THE_WAY.includes(status)) return { ...answered, state: 'unknown' };
  const isForbidden = status === 401 || status === 403;
  return {
    ...answered,
    state: 'failed',
    errorKind: COME_BACK_LATER.includes(status) ? 'transient' : isForbidden ? 'permission' : 'other',
  };
}

export function endingOfFailure({ delivery, message }: UpstreamFailure): Ending {
  return delivery === 'unsent'
    ? { state: 'failed', reason: `nothing was sent: ${message}`, errorKind: 'transient' }
    : { state: 'unknown', reason: `the upstream may or may not have acted: ${message}` };
}
