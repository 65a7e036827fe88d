import { readEnvironment, Refusal } from '@toolwarden/contracts';
import { readTlsFiles, systemTls, type TlsSettings } from '@toolwarden/tls';
import { z } from 'zod';

export interface DatabaseAddress {
  url: string;
  ssl?: TlsSettings;
}

// Each of these is taken for verify-full.
const MODES_WITH_TLS = ['allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
const TLS_PARAMETERS = ['ssl', 'sslcert', 'sslkey', 'sslrootcert'];

export function readDatabaseAddress(): DatabaseAddress {
  const url = readEnvironment(z.object({ DATABASE_URL: z.string() })).DATABASE_URL;
  const [base = '', query] = url.split(/\?(.*)/s);
  const parameters = new URLSearchParams(query);
  const files = readTlsFiles('DATABASE');
  const mode = parameters.get('sslmode');
  const parameter = TLS_PARAMETERS.find((name) => parameters.has(name));
  if (!files && !parameter && (mode ?? 'disable') === 'disable') return { url };

  const unwanted = parameter ?? (mode !== null && !MODES_WITH_TLS.includes(mode) && `sslmode=${mode}`);
  if (unwanted) {
    throw new Refusal(
      'invalid_request',
      `DATABASE_URL has ${unwanted}; for TLS use sslmode=verify-full or the DATABASE_TLS_*_FILE variables`,
    );
  }
  // The driver would let it replace our settings.
  parameters.delete('sslmode');
  return { url: parameters.size > 0 ? `${base}?${parameters.toString()}` : base, ssl: files ?? systemTls() };
}
