import type { ClientCapabilities, Progress } from '@modelcontextprotocol/client';

export type Fields = Record<string, unknown>;

export interface Message {
  method: string;
  params?: Fields | undefined;
}

/** The client whom a call is for, as far as an upstream may reach it. */
export interface Audience {
  subject: string;
  /** The same for all calls of one subject's session. */
  address: string;
  capabilities: ClientCapabilities;
  logLevel: string | undefined;
  signal: AbortSignal;
  progress: ((progress: Progress) => void) | undefined;
  log(params: Fields): void;
  ask(question: Message): Promise<Fields>;
}
