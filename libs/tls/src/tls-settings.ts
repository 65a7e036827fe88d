import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { messageOf, Refusal } from '@toolwarden/contracts';

export interface TlsSettings {
  /** Trusted in place of the system's authorities. */
  ca?: string | undefined;
  cert?: string | undefined;
  key?: string | undefined;
  /** Stated, so that NODE_TLS_REJECT_UNAUTHORIZED cannot switch it off. */
  rejectUnauthorized: true;
}

/** For an address that asks for TLS and has no files. */
export const systemTls = (): TlsSettings => ({ rejectUnauthorized: true });

/** Reads the files that `<store>_TLS_CA_FILE`, `_CERT_FILE` and `_KEY_FILE` name. Undefined if none is set. */
export function readTlsFiles(store: 'NATS' | 'REDIS' | 'DATABASE'): TlsSettings | undefined {
  const [caVariable, certVariable, keyVariable] = [
    `${store}_TLS_CA_FILE`,
    `${store}_TLS_CERT_FILE`,
    `${store}_TLS_KEY_FILE`,
  ];
  const [ca, cert, key] = [caVariable, certVariable, keyVariable].map(readNamedFile);
  if (!ca && !cert && !key) return undefined;

  // Node takes a file without a certificate for an empty list, and would blame the server.
  if (ca) blaming(`${caVariable} holds no PEM certificate`, () => new X509Certificate(ca));
  if (!cert !== !key) throw new Refusal('invalid_request', `set both ${certVariable} and ${keyVariable}`);
  blaming(`${certVariable} and ${keyVariable} are not a PEM certificate and its unencrypted key`, () =>
    createSecureContext({ cert, key }),
  );
  return { ca, cert, key, ...systemTls() };
}

function readNamedFile(variable: string): string | undefined {
  const file = process.env[variable];
  if (!file) return undefined;
  const text = blaming(`cannot read ${variable}`, () => readFileSync(file, 'utf8'));
  if (text === '') throw new Refusal('invalid_request', `${variable} names an empty file`);
  return text;
}

function blaming<Result>(problem: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Refusal('invalid_request', `${problem} (${messageOf(error)})`);
  }
}
