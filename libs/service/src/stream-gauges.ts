import type { Provider } from '@nestjs/common';
import { RecordStream } from '@toolwarden/bus';
import type { StreamStatus } from '@toolwarden/contracts';
import { gauge } from '@toolwarden/telemetry';

/** Not for `audit` alone, since the stream fills exactly when that is down. */
export const streamGaugesProvider: Provider = {
  provide: 'the gauges of the stream',
  inject: [RecordStream],
  useFactory(stream: RecordStream) {
    const read = (field: Exclude<keyof StreamStatus, 'name'>) => async () =>
      (await stream.status().catch(() => undefined))?.[field];
    gauge('toolwarden.consumer.lag', 'Stream messages that audit has not yet stored', read('lag'));
    gauge('toolwarden.anomaly.lag', 'Stream messages that anomaly has not yet read', read('anomaly_lag'));
    gauge('toolwarden.stream.bytes', 'Bytes in the event stream', read('bytes'));
    gauge('toolwarden.stream.max_bytes', 'Bytes at which the event stream refuses events', read('max_bytes'));
  },
};
