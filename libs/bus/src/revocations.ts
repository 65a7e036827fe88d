import { type Account, type ClaimsData, decode, encodeAccount } from '@nats-io/jwt';
import type { NatsConnection } from 'nats';
import type { BusAuthority } from './authority';
import { openConnection } from './connection';
import type { BusAddress } from './settings';
import { signingKey } from './signing-key';

const TIMEOUT = { timeout: 2_000 };
// A revocation covers credentials issued before its time. A user's key is never reused, so: all.
const FOR_GOOD = 2 ** 32 - 1;

/** Keeps the list of revoked users in the account's JWT. NATS disconnects whoever appears on it. */
export class BusRevocations {
  private lastRead: { token: string; claims: ClaimsData<Account> } | undefined;

  private constructor(
    private readonly system: NatsConnection,
    private readonly authority: BusAuthority,
  ) {}

  static async connect({ url, tls }: BusAddress, authority: BusAuthority): Promise<BusRevocations> {
    return new BusRevocations(
      await openConnection({ url, tls, creds: authority.system_creds }, 'revocations'),
      authority,
    );
  }

  /** Compares with what the server holds, so a lost update or a race between replicas heals next time. */
  async reconcile(revoked: string[], lapsed: string[]): Promise<void> {
    const account = signingKey(this.authority.account_seed);
    const lookup = await this.system.request(
      `$SYS.REQ.ACCOUNT.${account.getPublicKey()}.CLAIMS.LOOKUP`,
      '',
      TIMEOUT,
    );
    const claims = this.claimsIn(lookup.string());
    const listed = new Map(Object.entries(claims.nats.revocations ?? {}));
    const missing = revoked.filter((user) => !listed.has(user));
    if (missing.length === 0) return;

    for (const user of missing) listed.set(user, FOR_GOOD);
    for (const user of lapsed) listed.delete(user);
    const signer = signingKey(this.authority.operator_seed);
    const revocations = Object.fromEntries(listed);
    const token = await encodeAccount(claims.name, account, { ...claims.nats, revocations }, { signer });
    const reply = await this.system.request('$SYS.REQ.CLAIMS.UPDATE', token, TIMEOUT);
    const { error } = reply.json<{ error?: { description: string } }>();
    if (error) throw new Error(`NATS refused the revocation list: ${error.description}`);
  }

  close(): Promise<void> {
    return this.system.close();
  }

  /** Checking the signature is slow, and the token seldom changes. */
  private claimsIn(token: string): ClaimsData<Account> {
    if (this.lastRead?.token !== token) this.lastRead = { token, claims: decode<Account>(token) };
    return this.lastRead.claims;
  }
}
