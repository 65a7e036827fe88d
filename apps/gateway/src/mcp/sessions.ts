// A session's id holds all that a replica needs to know of it, so any replica can answer. It grants nothing.
import { randomUUID } from 'node:crypto';
import type { ClientCapabilities } from '@modelcontextprotocol/server';
import { digestOf, isJsonObject } from '@toolwarden/contracts';
import type { Caller } from '../callers/callers';

/** The capabilities that upstreams may use. Roots are not among them: a client could widen a server's reach. */
export function flagsOf(declared: unknown): string {
  const { sampling, elicitation } = isJsonObject(declared) ? declared : {};
  const ofSampling = isJsonObject(sampling) ? `s${sampling.tools ? 't' : ''}` : '';
  if (!isJsonObject(elicitation)) return ofSampling;
  return `${ofSampling}${elicitation.form || !elicitation.url ? 'f' : ''}${elicitation.url ? 'u' : ''}`;
}

export function capabilitiesOf(flags: string): ClientCapabilities {
  const [sampling, tools, form, url] = [...'stfu'].map((flag) => flags.includes(flag));
  return {
    ...(sampling && { sampling: tools ? { tools: {} } : {} }),
    ...((form || url) && { elicitation: { ...(form && { form: {} }), ...(url && { url: {} }) } }),
  };
}

export const newSessionId = (capabilities: unknown): string => `${randomUUID()}.${flagsOf(capabilities)}`;

export const flagsInSessionId = (id: string | undefined): string => id?.split('.')[1] ?? '';

export function addressOf({ key, run }: Caller, sessionId: string | undefined): string {
  return digestOf([key.workspace_id, key.subject, sessionId ?? run]);
}
