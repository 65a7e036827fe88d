import { readFileSync } from 'node:fs';
import { DEFAULT_SUBJECT_PREFIX, readEnvironment } from '@toolwarden/contracts';
import { z } from 'zod';

export interface BusAddress {
  /** One or more, separated by commas. */
  url: string;
  /** The text of a credentials file. */
  creds?: string | undefined;
  inboxPrefix?: string | undefined;
  prefix: string;
}

export interface StreamSettings {
  name: string;
  replicas: number;
  maxBytes: number;
}

const prefixSchema = z.object({
  TOOLWARDEN_SUBJECT_PREFIX: z
    .string()
    .regex(/^[\w-]+(?:\.[\w-]+)*$/, 'must be words joined by dots')
    .default(DEFAULT_SUBJECT_PREFIX),
});

const settingsSchema = z.object({
  NATS_URL: z.string(),
  NATS_CREDS_FILE: z.string().optional(),
  TOOLWARDEN_REPLY_PREFIXES: z.string().optional(),
  TOOLWARDEN_STREAM_NAME: z
    .string()
    .regex(/^[\w-]+$/, 'must be one word')
    .default('TOOLWARDEN_RECORD'),
  TOOLWARDEN_STREAM_REPLICAS: z.coerce.number().int().min(1).max(5).default(1),
  TOOLWARDEN_STREAM_MAX_BYTES: z.coerce
    .number()
    .int()
    .min(1)
    .default(2 ** 30),
});

export function readSubjectPrefix(): string {
  return readEnvironment(prefixSchema).TOOLWARDEN_SUBJECT_PREFIX;
}

export function readBusSettings(): { address: BusAddress; stream: StreamSettings; replyPrefixes: string[] } {
  const settings = readEnvironment(settingsSchema);
  return {
    address: {
      url: settings.NATS_URL,
      creds: settings.NATS_CREDS_FILE && readFileSync(settings.NATS_CREDS_FILE, 'utf8'),
      prefix: readSubjectPrefix(),
    },
    stream: {
      name: settings.TOOLWARDEN_STREAM_NAME,
      replicas: settings.TOOLWARDEN_STREAM_REPLICAS,
      maxBytes: settings.TOOLWARDEN_STREAM_MAX_BYTES,
    },
    replyPrefixes: settings.TOOLWARDEN_REPLY_PREFIXES?.match(/[^\s,]+/g) ?? [],
  };
}
