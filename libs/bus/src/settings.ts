import { readFileSync } from 'node:fs';
import { DEFAULT_SUBJECT_PREFIX, readEnvironment } from '@toolwarden/contracts';
import { readTlsFiles, type TlsSettings } from '@toolwarden/tls';
import { z } from 'zod';

export interface BusAddress {
  /** One or more, separated by commas. */
  url: string;
  /** The text of a credentials file. */
  creds?: string | undefined;
  inboxPrefix?: string | undefined;
  /** Asks for TLS, as a `tls://` address does. */
  tls?: TlsSettings | undefined;
  prefix: string;
}

export interface StreamSettings {
  name: string;
  replicas: number;
  maxBytes: number;
  /** False for a service that may use the stream, but not make or change it. */
  declares?: boolean;
}

/** The settings that decide which subjects a deployment uses. */
export interface BusNames {
  prefix: string;
  stream: string;
  /** Besides the standard inboxes. */
  replyPrefixes: string[];
}

const namesSchema = z.object({
  TOOLWARDEN_SUBJECT_PREFIX: z
    .string()
    .regex(/^[\w-]+(?:\.[\w-]+)*$/, 'must be words joined by dots')
    .default(DEFAULT_SUBJECT_PREFIX),
  TOOLWARDEN_REPLY_PREFIXES: z.string().optional(),
  TOOLWARDEN_STREAM_NAME: z
    .string()
    .regex(/^[\w-]+$/, 'must be one word')
    .default('TOOLWARDEN_RECORD'),
});

const settingsSchema = z.object({
  NATS_URL: z.string(),
  NATS_CREDS_FILE: z.string().optional(),
  TOOLWARDEN_STREAM_REPLICAS: z.coerce.number().int().min(1).max(5).default(1),
  TOOLWARDEN_STREAM_MAX_BYTES: z.coerce
    .number()
    .int()
    .min(1)
    .default(2 ** 30),
});

export function readBusNames(): BusNames {
  const settings = readEnvironment(namesSchema);
  return {
    prefix: settings.TOOLWARDEN_SUBJECT_PREFIX,
    stream: settings.TOOLWARDEN_STREAM_NAME,
    replyPrefixes: settings.TOOLWARDEN_REPLY_PREFIXES?.match(/[^\s,]+/g) ?? [],
  };
}

export const readSubjectPrefix = (): string => readBusNames().prefix;

export function readBusSettings(): { address: BusAddress; stream: StreamSettings; replyPrefixes: string[] } {
  const settings = readEnvironment(settingsSchema);
  const { prefix, stream, replyPrefixes } = readBusNames();
  return {
    address: {
      url: settings.NATS_URL,
      creds: settings.NATS_CREDS_FILE && readFileSync(settings.NATS_CREDS_FILE, 'utf8'),
      tls: readTlsFiles('NATS'),
      prefix,
    },
    stream: {
      name: stream,
      replicas: settings.TOOLWARDEN_STREAM_REPLICAS,
      maxBytes: settings.TOOLWARDEN_STREAM_MAX_BYTES,
    },
    replyPrefixes,
  };
}
