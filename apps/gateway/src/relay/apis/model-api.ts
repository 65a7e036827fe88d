import type { JsonObject, ProviderApi, Tokens } from '@toolwarden/contracts';
import type { Frame } from '../streams/frames';

/** A tool call in a model's reply. Part of a stored format: held replies keep these. */
export interface ProposedCall {
  tool_name: string;
  /** JSON text. */
  arguments: string;
  id: string;
  /** Why it cannot be judged, and so is refused. */
  flaw?: string | undefined;
  /** By the provider itself, before we heard of it. */
  hasRun?: boolean | undefined;
  /** The provider will run its own copy, which no redaction reaches. */
  isFixed?: boolean | undefined;
}

export const FLAWS = {
  unknown: 'Toolwarden does not know this type of call',
  cutOff: 'the reply ended before the call was whole',
  ambiguous: 'the call can be read in more than one way',
  unreadable: 'its arguments are not a JSON object that can be judged',
  unnamed: 'it has no usable name',
};

/** With neither field, the call is released as it came. */
export interface Fate {
  notice?: string;
  redacted?: JsonObject;
}

export interface Umpire {
  judge(call: ProposedCall): Promise<Fate>;
  /** A provider that keeps the conversation will want an answer to a call that the agent never saw. */
  owe(replyId: string, answer: JsonObject): void;
}

/** Takes a provider's events in order, and emits those that the client may have. */
export interface Sieve {
  accept(frame: Frame): void | Promise<void>;
  /** Whether a call is being kept back. */
  readonly isBusy: boolean;
}

export interface Offer {
  name: string;
  strip(): void;
}

/** A piece of streamed text. Those with the same `strand` that follow each other can be joined. */
export interface TextPiece {
  owner: JsonObject;
  field: string;
  strand: string;
}

export interface Thread {
  /** The earlier reply or the conversation that the request goes on from. */
  continues: string | undefined;
  /** A conversation that the reply will be added to. Otherwise the next request names the reply. */
  conversation?: string | undefined;
  isKept: boolean;
}

export interface ModelApi {
  provider: ProviderApi;
  /** Below the provider's `base_url`. */
  path: string;

  /** The fields of a request that the model reads. */
  textFields: string[];
  offersIn(request: JsonObject): Offer[];
  /** Leaves the request valid. Gives the name of a stripped tool that it cannot do without. */
  afterStripping(request: JsonObject, stripped: Set<string>): string | undefined;
  threadOf?(request: JsonObject): Thread;
  /** Makes up for calls that were refused in earlier turns. Whether it changed anything. */
  mend?(request: JsonObject, owed: JsonObject[]): boolean;
  /** Whether it had to change the request to be told the usage. */
  askForUsage?(request: JsonObject): boolean;

  /** Changes a whole reply in place, and says whether it did. */
  filter(reply: JsonObject, umpire: Umpire): Promise<boolean>;
  sieve(umpire: Umpire, emit: (raw: string) => void, hidesUsage: boolean): Sieve;
  /** Of a whole reply or an event. */
  usageIn(value: JsonObject): Partial<Tokens> | undefined;
  textIn(event: JsonObject): TextPiece | undefined;
  endingOf(frame: Frame): 'whole' | 'failed' | undefined;
  errorEvent(body: JsonObject): string;
  keepAlive: string;
}

export function offerIn(list: unknown[], entry: unknown, name: string): Offer {
  return { name, strip: () => void (list.includes(entry) && list.splice(list.indexOf(entry), 1)) };
}

/** The APIs refuse an empty list of tools, and settings for tools that are not there. */
export function dropIfEmpty(request: JsonObject, list: string, ...settings: string[]): void {
  const value = request[list];
  if (Array.isArray(value) && value.length === 0)
    for (const field of [list, ...settings]) delete request[field];
}
