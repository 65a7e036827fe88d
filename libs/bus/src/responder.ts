import { type Subject, type SubjectSpec, SUBJECTS } from '@toolwarden/contracts';
import type { Msg, Subscription } from 'nats';
import type { Bus } from './bus';

export interface BusMessage {
  payload: Uint8Array;
  /** Reads one in any case. Undefined if the headers are malformed. */
  header: ((name: string) => string | undefined) | undefined;
}

export interface ResponderOptions {
  queue: string;
  /** Besides the standard inboxes. */
  replyPrefixes: string[];
  onUnanswerable(cause: string): void;
}

// `_R_.` is how a reply subject arrives from another account.
const STANDARD_INBOXES = ['_INBOX.', '_R_.'];
// A reply subject that breaks the protocol line would cost the service its connection.
const PLAIN_SUBJECT = /^[!-~]{1,512}$/;

export class Responder {
  private readonly subscriptions: Subscription[] = [];
  private answering = 0;
  private onIdle: (() => void) | undefined;
  private readonly inboxes: string[];

  constructor(
    private readonly bus: Bus,
    private readonly options: ResponderOptions,
  ) {
    this.inboxes = [
      ...STANDARD_INBOXES,
      ...options.replyPrefixes.map((prefix) => prefix.replace(/\.?$/, '.')),
    ];
  }

  async answer(subject: Subject, handle: (message: BusMessage) => Promise<string>): Promise<void> {
    const spec: SubjectSpec = SUBJECTS[subject];
    const subscription = this.bus.connection.subscribe(`${this.bus.prefix}.${subject}`, {
      ...(spec.broadcast ? {} : { queue: this.options.queue }),
      callback: (error, message) => {
        if (error) this.options.onUnanswerable(error.message);
        else void this.respond(message, handle);
      },
    });
    this.subscriptions.push(subscription);
    await this.bus.connection.flush();
  }

  /** Takes no new requests, and finishes those that have arrived. */
  async drain(): Promise<void> {
    await Promise.allSettled(this.subscriptions.splice(0).map((subscription) => subscription.drain()));
    if (this.answering > 0) await new Promise<void>((resolve) => (this.onIdle = resolve));
  }

  private async respond(message: Msg, handle: (message: BusMessage) => Promise<string>): Promise<void> {
    // NATS does not check a reply subject against the sender's permissions, so a runner could
    // otherwise have its answer published on any subject, the record's among them.
    const { reply = '' } = message;
    if (!PLAIN_SUBJECT.test(reply) || !this.inboxes.some((inbox) => reply.startsWith(inbox))) {
      return this.options.onUnanswerable('the reply subject is missing or not an inbox');
    }
    this.answering++;
    try {
      // A Buffer comes from a pool, and the client's own encoding of a text does not.
      message.respond(Buffer.from(await handle({ payload: message.data, header: headerReaderOf(message) })));
    } catch (error) {
      this.options.onUnanswerable(`the reply could not be sent: ${String(error)}`);
    } finally {
      if (--this.answering === 0) this.onIdle?.();
    }
  }
}

/** The client's own lookup, in any case, lists and lowers all the names each time. */
function headerReaderOf(message: Msg): BusMessage['header'] {
  const values = new Map<string, string | undefined>();
  try {
    for (const [name, [first]] of message.headers ?? [])
      if (!values.has(name.toLowerCase())) values.set(name.toLowerCase(), first || undefined);
  } catch {
    return undefined;
  }
  return (name) => values.get(name.toLowerCase());
}
