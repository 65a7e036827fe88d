import { counter, type Instrument } from '@toolwarden/telemetry';

export type ShedCause = 'key_rate' | 'workspace_share' | 'stream_share' | 'overload';

// Made at the first use, when telemetry has started.
let shed: Instrument | undefined;

export function countShed(cause: ShedCause): void {
  (shed ??= counter('toolwarden.shed', 'Requests refused to keep within a limit on load')).record(1, {
    cause,
  });
}
