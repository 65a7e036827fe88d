import { Bus, inboxPrefixIn, readSubjectPrefix } from '@toolwarden/bus';
import { AGENT_ROUTES, decodeText } from '@toolwarden/contracts';
import { readDocument } from '../files/input';
import { requireLocalStack, type StackFile } from '../stack/stack-file';
import { Failure } from '../terminal/failure';
import { requestJson } from './http';

/** The agents' door. An error reply is thrown as a refusal. */
export interface AgentDoor {
  transport: 'NATS' | 'HTTP';
  ask<Reply>(what: 'evaluate' | 'outcome', message: object): Promise<Reply>;
  close(): Promise<void>;
}

const VARIABLES = 'TOOLWARDEN_URL and TOOLWARDEN_KEY';

export async function openAgentDoor(): Promise<AgentDoor> {
  const { TOOLWARDEN_URL: url, TOOLWARDEN_KEY: key, TOOLWARDEN_NATS_CREDS_FILE: credsFile } = process.env;
  if (!url) return openLocalDoor(requireLocalStack(VARIABLES), key || undefined);
  if (!key) throw new Failure(`Only the address is set; set both ${VARIABLES}.`);
  if (/^https?:/i.test(url)) return overHttp(url, key);
  return overNats(
    url,
    key,
    credsFile ? await readDocument(credsFile, decodeText) : undefined,
    readSubjectPrefix(),
  );
}

export function openLocalDoor(stack: StackFile, key = stack.runner.key): Promise<AgentDoor> {
  return overNats(stack.nats_url, key, stack.runner.nats_creds, stack.subject_prefix);
}

async function overNats(
  url: string,
  key: string,
  creds: string | undefined,
  prefix: string,
): Promise<AgentDoor> {
  const inboxPrefix = creds && (await inboxPrefixIn(creds));
  const bus = await Bus.connect({ url, creds, inboxPrefix, prefix }, 'toolwarden-cli');
  return {
    transport: 'NATS',
    ask: (what, message) => bus.ask(what, message, { Authorization: `Bearer ${key}` }),
    close: () => bus.close(),
  };
}

function overHttp(url: string, token: string): AgentDoor {
  const base = url.replace(/\/+$/, '');
  return {
    transport: 'HTTP',
    ask: (what, body) => requestJson({ method: 'POST', url: base + AGENT_ROUTES[what].path, token, body }),
    close: () => Promise.resolve(),
  };
}
