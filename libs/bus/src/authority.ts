import { createUser, encodeUser, fmtCreds, parseCreds, type User } from '@nats-io/jwt';
import type { KeyScope, ServiceName } from '@toolwarden/contracts';
import { z } from 'zod';
import { keyPermissions, type Permissions, servicePermissions } from './permissions';
import type { BusNames } from './settings';
import { signingKey } from './signing-key';

/** What `control` needs to issue and revoke bus credentials. */
export const busAuthoritySchema = z.object({
  operator_seed: z.string(),
  account_seed: z.string(),
  system_creds: z.string(),
});
export type BusAuthority = z.infer<typeof busAuthoritySchema>;

export interface KeyHolder {
  keyId: string;
  workspaceId: string;
  scope: KeyScope;
  expiresAt: Date | null;
}

export interface BusUser {
  publicKey: string;
  creds: string;
}

/** How long bus credentials outlive their key, so that its runners are told why they are refused. */
export const BUS_GRACE_SECONDS = 5;

export async function issueUser(
  name: string,
  accountSeed: string,
  user: Partial<User> = {},
  exp?: number,
): Promise<BusUser> {
  const pair = createUser();
  const publicKey = pair.getPublicKey();
  const token = await encodeUser(name, publicKey, signingKey(accountSeed), user, { exp });
  return { publicKey, creds: Buffer.from(fmtCreds(token, pair)).toString() };
}

const asClaims = ({ publish, subscribe }: Permissions) => ({
  pub: { allow: publish },
  sub: { allow: subscribe },
});

export function issueKeyCredentials(
  authority: BusAuthority,
  prefix: string,
  holder: KeyHolder,
): Promise<BusUser> {
  const expiry = holder.expiresAt
    ? Math.ceil(holder.expiresAt.getTime() / 1000) + BUS_GRACE_SECONDS
    : undefined;
  return issueUser(holder.keyId, authority.account_seed, asClaims(keyPermissions(prefix, holder)), expiry);
}

export async function issueServiceCredentials(
  authority: BusAuthority,
  names: BusNames,
  service: ServiceName,
): Promise<string> {
  return (await issueUser(service, authority.account_seed, asClaims(servicePermissions(names, service))))
    .creds;
}

export async function inboxPrefixIn(creds: string): Promise<string | undefined> {
  const { uc } = await parseCreds(Buffer.from(creds));
  return uc.nats.sub?.allow?.find((subject) => /^_INBOX\..+\.>$/.test(subject))?.slice(0, -2);
}
