import { Bus, type BusAddress, inboxPrefixIn, readSubjectPrefix } from '@toolwarden/bus';
import { AGENT_ROUTES, decodeText } from '@toolwarden/contracts';
import { readTlsFiles } from '@toolwarden/tls';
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
  return overNats(key, {
    url,
    creds: credsFile ? await readDocument(credsFile, decodeText) : undefined,
    inboxPrefix: process.env.TOOLWARDEN_NATS_INBOX_PREFIX,
    tls: readTlsFiles('NATS'),
    prefix: readSubjectPrefix(),
  });
}

export function openLocalDoor(stack: StackFile, key = stack.runner.key): Promise<AgentDoor> {
  return overNats(key, { url: stack.nats_url, creds: stack.runner.nats_creds, prefix: stack.subject_prefix });
}

async function overNats(key: string, address: BusAddress): Promise<AgentDoor> {
  const inboxPrefix = address.inboxPrefix || (address.creds && (await inboxPrefixIn(address.creds)));
  const bus = await Bus.connect({ ...address, inboxPrefix }, 'toolwarden-cli');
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
