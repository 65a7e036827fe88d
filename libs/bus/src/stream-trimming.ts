import { NatsError } from 'nats';
import type { RecordStream } from './record-stream';
import { CONSUMERS } from './stream-declaration';

const MESSAGES_AT_ONCE = 256;
const NO_SUCH_SEQUENCE = 10_043;

/**
 * Deletes the oldest messages that every consumer has acknowledged, and gives whether more may be left.
 *
 * JetStream's own ways lose unread events in NATS 2.9. Under interest retention, a node that hears of one
 * consumer's acknowledgement before it has the message deletes that everywhere. A purge makes the
 * consumers forget what they must deliver again, and a node that restarts repeats it without its limit.
 */
export async function trimStream({ manager, settings: { name } }: RecordStream): Promise<boolean> {
  // Before the consumers, so that their places are never those in a stream that has been lost since.
  const { state } = await manager.streams.info(name);
  if (state.messages === 0) return false;
  const consumers = await Promise.all(CONSUMERS.map((consumer) => manager.consumers.info(name, consumer)));
  const read = Math.min(...consumers.map(({ ack_floor }) => ack_floor.stream_seq)) - state.first_seq + 1;

  const deleted = await Promise.all(
    Array.from({ length: Math.min(read, MESSAGES_AT_ONCE) }, (_unused, offset) =>
      manager.streams.deleteMessage(name, state.first_seq + offset, false).catch(unlessGone),
    ),
  );
  return read > MESSAGES_AT_ONCE && deleted.includes(true);
}

/** Another replica may have been quicker. */
function unlessGone(error: unknown): false {
  const refusal = error instanceof NatsError ? error.api_error : undefined;
  if (refusal?.err_code === NO_SUCH_SEQUENCE || refusal?.description === 'no message found') return false;
  throw error;
}
