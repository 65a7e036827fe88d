import { NatsError } from 'nats';
import type { Bus } from './bus';
import { serviceInboxOf } from './permissions';
import type { RecordStream } from './record-stream';
import { CONSUMERS } from './stream-declaration';

const MESSAGES_AT_ONCE = 256;
const NO_SUCH_SEQUENCE = 10_043;
const UNHEARD = `${serviceInboxOf('audit')}.unheard`;

/**
 * Deletes the oldest messages that every consumer has acknowledged, and gives whether more may be left.
 *
 * JetStream's own ways lose unread events in NATS 2.9. Under interest retention, a node that hears of one
 * consumer's acknowledgement before it has the message deletes that everywhere. A purge makes the
 * consumers forget what they must deliver again, and a node that restarts repeats it without its limit.
 */
export async function trimStream(bus: Bus, { manager, settings: { name } }: RecordStream): Promise<boolean> {
  // Before the consumers, so that their places are never those in a stream that has been lost since.
  const { state } = await manager.streams.info(name);
  if (state.messages === 0) return false;
  const consumers = await Promise.all(CONSUMERS.map((consumer) => manager.consumers.info(name, consumer)));
  const read = Math.min(...consumers.map(({ ack_floor }) => ack_floor.stream_seq));
  const last = Math.min(read, state.first_seq + MESSAGES_AT_ONCE - 1);
  if (last < state.first_seq) return false;

  // Only the last answer is heard, which costs far less. A message that stays is the next call's first.
  const subject = `$JS.API.STREAM.MSG.DELETE.${name}`;
  for (let seq = state.first_seq; seq < last; seq++)
    bus.connection.publish(subject, JSON.stringify({ seq, no_erase: true }), { reply: UNHEARD });
  const isDeleted = await manager.streams.deleteMessage(name, last, false).catch(unlessGone);
  return isDeleted && last < read;
}

/** Another replica may have been quicker. */
function unlessGone(error: unknown): false {
  const refusal = error instanceof NatsError ? error.api_error : undefined;
  if (refusal?.err_code === NO_SUCH_SEQUENCE || refusal?.description === 'no message found') return false;
  throw error;
}
