import { accessSync, constants, existsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { IssuedKey, Key } from '@toolwarden/contracts';
import type { PolicySummary } from '@toolwarden/policy';
import { ControlDoor } from '../doors/control-door';
import { findPolicy, POLICIES } from '../doors/policies';
import { unreadable } from '../files/input';
import { Failure } from '../terminal/failure';
import { columns, type Output } from '../terminal/output';

const KEYS = '/api/workspace/keys';

interface CreateOptions {
  subject?: string;
  scope?: string;
  policy?: string;
  expiresAt?: string;
  rateLimit?: number;
  credsFile?: string;
  exception?: { reason: string };
}

export async function listKeys(output: Output, { exception }: { exception?: boolean }): Promise<void> {
  const control = ControlDoor.open();
  const [keys, policies] = await Promise.all([
    control.all<Key>(KEYS, exception ? { exception: 'true' } : {}),
    control.all<PolicySummary>(POLICIES),
  ]);
  const policyOf = (key: Key) =>
    policies.find(({ id }) => id === key.firewall_policy_id)?.name ?? '(default)';
  output.list(keys, ['NAME', 'SUBJECT', 'SCOPE', 'POLICY', 'STATE', 'ID'], (key) => [
    key.name,
    key.subject,
    key.scope,
    policyOf(key),
    stateOf(key),
    key.id,
  ]);
}

function stateOf({ revoked_at, expires_at }: Key): string {
  if (revoked_at) return 'revoked';
  if (!expires_at) return 'active';
  return new Date(expires_at) <= new Date() ? 'expired' : `until ${expires_at}`;
}

export async function createKey(output: Output, name: string, options: CreateOptions): Promise<void> {
  const { subject, scope, policy, expiresAt: expires_at, credsFile, exception } = options;
  if (credsFile) requireWritable(credsFile);
  const control = ControlDoor.open();
  const firewall_policy_id = policy && (await findPolicy(control, policy)).id;
  await control.confirmChange(`Create the ${exception ? 'exception key' : 'key'} "${name}"?`);
  const issued = await control.send<IssuedKey>('POST', KEYS, {
    name,
    subject,
    scope,
    firewall_policy_id,
    expires_at,
    rate_limit_per_second: options.rateLimit,
    exception,
  });

  const creds = issued.nats_creds;
  if (credsFile && creds) writeFileSync(credsFile, creds, { mode: 0o600, flag: 'wx' });
  output.result(issued, [
    'Keep the key now: it is not shown again.',
    ...columns([
      ['Key', issued.key],
      ['Id', issued.id],
      ['Subject', issued.subject],
      ['Expires', issued.expires_at ?? 'never'],
      ['Calls a second', String(issued.rate_limit_per_second ?? "the workspace's setting")],
      ['NATS inbox prefix', issued.inbox_prefix],
      ['NATS credentials', creds ? (credsFile ?? 'below') : 'none: this installation issues none'],
    ]),
    ...(creds && !credsFile ? ['', ...creds.trimEnd().split('\n')] : []),
  ]);
}

export function createExceptionKey(
  output: Output,
  name: string,
  { reason, minutes, ...options }: CreateOptions & { reason: string; minutes: number },
): Promise<void> {
  const expiresAt = new Date(Date.now() + minutes * 60_000).toISOString();
  return createKey(output, name, { ...options, expiresAt, exception: { reason } });
}

/** Beforehand, since the credentials cannot be asked for again. */
function requireWritable(file: string): void {
  if (existsSync(file)) throw new Failure(`${file} exists, and is not overwritten.`);
  try {
    accessSync(dirname(file), constants.W_OK);
  } catch (error) {
    throw unreadable(dirname(file), error);
  }
}

export async function attachPolicy(
  output: Output,
  keyName: string,
  policyName: string | undefined,
): Promise<void> {
  const control = ControlDoor.open();
  const key = await findKey(control, keyName);
  const policy = policyName === undefined ? undefined : await findPolicy(control, policyName);
  const judge = policy ? `the policy "${policy.name}"` : "the workspace's default policy";
  await control.confirmChange(`Judge the key "${key.name}" by ${judge}?`);
  const updated = await control.send<Key>('PATCH', `${KEYS}/${key.id}`, {
    firewall_policy_id: policy?.id ?? null,
  });
  output.result(updated, `"${key.name}" is now judged by ${judge}.`);
}

export function detachPolicy(output: Output, keyName: string): Promise<void> {
  return attachPolicy(output, keyName, undefined);
}

export async function revokeKey(output: Output, keyName: string): Promise<void> {
  const control = ControlDoor.open();
  const key = await findKey(control, keyName);
  await control.confirmChange(`Revoke the key "${key.name}" for good?`);
  await control.send('DELETE', `${KEYS}/${key.id}`);
  output.result({ id: key.id, revoked: true }, `Revoked "${key.name}".`);
}

async function findKey(control: ControlDoor, nameOrId: string): Promise<Key> {
  const keys = await control.all<Key>(KEYS);
  const [key, another] = keys.filter(
    ({ id, name, revoked_at }) => id === nameOrId || (name === nameOrId && !revoked_at),
  );
  if (!key) throw new Failure(`No key in use has the name or id "${nameOrId}". See "toolwarden keys list".`);
  if (another)
    throw new Failure(`Several keys are named "${nameOrId}". Give the id from "toolwarden keys list".`);
  return key;
}
