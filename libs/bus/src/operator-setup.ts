import { createAccount, createOperator, encodeAccount, encodeOperator, type KeyPair } from '@nats-io/jwt';
import { LIMITS } from '@toolwarden/contracts';
import { type BusAuthority, issueUser } from './authority';

export interface BusSetup {
  authority: BusAuthority;
  /** With no limit within the account, for whoever works on a local stack. No service is given it. */
  service_creds: string;
  operator_jwt: string;
  system_account: string;
  account_jwts: Record<string, string>;
}

const UNLIMITED = {
  subs: -1,
  conn: -1,
  data: -1,
  payload: -1,
  imports: -1,
  exports: -1,
  leaf: -1,
  wildcards: true,
};
const WITH_JETSTREAM = { ...UNLIMITED, disk_storage: -1, mem_storage: 0, streams: -1, consumer: -1 };

const seedOf = (pair: KeyPair) => Buffer.from(pair.getSeed()).toString();

/** A new NATS operator, with a system account and one account for Toolwarden and its runners. */
export async function createBusSetup(): Promise<BusSetup> {
  const [operator, system, account] = [createOperator(), createAccount(), createAccount()];
  const signed = { signer: operator };
  return {
    authority: {
      operator_seed: seedOf(operator),
      account_seed: seedOf(account),
      system_creds: (await issueUser('control', seedOf(system))).creds,
    },
    service_creds: (await issueUser('services', seedOf(account))).creds,
    operator_jwt: await encodeOperator('toolwarden', operator, { system_account: system.getPublicKey() }),
    system_account: system.getPublicKey(),
    account_jwts: {
      [system.getPublicKey()]: await encodeAccount('system', system, { limits: UNLIMITED }, signed),
      [account.getPublicKey()]: await encodeAccount(
        'toolwarden',
        account,
        { limits: WITH_JETSTREAM },
        signed,
      ),
    },
  };
}

/** As JSON, which nats-server reads too. Its data goes in the directory that it runs in. */
export function serverConfiguration(setup: BusSetup, listen: string): string {
  const configuration = {
    listen,
    // Above the limit on a call, so that an oversized one is answered instead of disconnected.
    max_payload: 2 * LIMITS.callBytes,
    // Stated, or the server would refuse a stream whose limit is above today's free space.
    jetstream: { store_dir: '.', max_file_store: 2 ** 40 },
    // In seconds. The default of 2 drops a service that starts with little CPU, and the service then ends.
    authorization: { timeout: 10 },
    operator: setup.operator_jwt,
    system_account: setup.system_account,
    resolver: { type: 'full', dir: 'accounts' },
    resolver_preload: setup.account_jwts,
  };
  return `${JSON.stringify(configuration, null, 2)}\n`;
}
