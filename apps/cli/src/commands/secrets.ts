import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { busAuthoritySchema, serverConfiguration } from '@toolwarden/bus';
import { Signer } from '@toolwarden/chain';
import { decodeText, parseJson, validate } from '@toolwarden/contracts';
import { readDocument } from '../files/input';
import { createSecrets, serviceCredentials } from '../stack/secrets';
import { makePrivateDirectory } from '../stack/stack-file';
import { Failure } from '../terminal/failure';
import type { Output } from '../terminal/output';

const AUTHORITY_FILE = 'bus-authority.json';

export async function writeSecrets(output: Output, directory: string): Promise<void> {
  if (existsSync(directory)) throw new Failure(`${directory} exists, and secrets are never overwritten.`);
  const { approvals_key, audit_key, gateway_key, bus, operator_token, postgres_password, redis_password } =
    await createSecrets();
  const files = {
    'nats.conf': serverConfiguration(bus, '0.0.0.0:4222'),
    ...(await serviceCredentials(bus.authority)),
    [AUTHORITY_FILE]: JSON.stringify(bus.authority),
    'redis.conf': `requirepass ${redis_password}\nappendonly yes\n`,
    'audit.pub': `${new Signer(audit_key).publicKeys[0]}\n`,
    'compose.env': [
      `POSTGRES_PASSWORD=${postgres_password}`,
      `REDIS_PASSWORD=${redis_password}`,
      `TOOLWARDEN_APPROVALS_KEY=${approvals_key}`,
      `TOOLWARDEN_AUDIT_KEY=${audit_key}`,
      `TOOLWARDEN_GATEWAY_KEY=${gateway_key}`,
      `TOOLWARDEN_OPERATOR_TOKEN=${operator_token}\n`,
    ].join('\n'),
  };

  makePrivateDirectory(directory);
  writeFiles(output, directory, files);
}

export async function reissueBusCredentials(output: Output, directory: string): Promise<void> {
  const authority = await readDocument(join(directory, AUTHORITY_FILE), (bytes) =>
    validate(busAuthoritySchema, parseJson(decodeText(bytes))),
  );
  writeFiles(output, directory, await serviceCredentials(authority));
}

function writeFiles(output: Output, directory: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(directory, name), text);
    // The directory keeps other users out. A container's user must be able to read the file that it is given.
    chmodSync(join(directory, name), 0o644);
  }
  output.result(
    { directory, files: Object.keys(files) },
    `Wrote ${Object.keys(files).join(', ')} to ${directory}.`,
  );
}
