import { Injectable } from '@nestjs/common';
import {
  type AccessChange,
  type AuthMode,
  invalidRequest,
  Refusal,
  toCredential,
} from '@toolwarden/contracts';
import { namesSecret, redactSecrets } from '@toolwarden/detectors';
import { namesPrivateHost } from '@toolwarden/outbound';
import type { Actor } from '../access/actor';
import { ServiceClient } from '../service-client';

const SEAL_TIMEOUT_MS = 5_000;

export interface Access {
  auth_mode: AuthMode;
  allow_private: boolean;
}

interface Address {
  id: string;
  /** The request's field that holds the URL. */
  field: string;
  url: string;
}

/** Decides who may point the gateway where, and has it seal the credential. We keep no key that opens one. */
@Injectable()
export class UpstreamAccess {
  constructor(private readonly gateway: ServiceClient) {}

  /** Gives the columns to store. `sealed_auth` is left out if it stays as it is. */
  async settle(
    actor: Actor,
    { id, field, url }: Address,
    change: AccessChange,
    before: Access & { url: string } = { auth_mode: 'none', allow_private: false, url },
  ): Promise<Access & { sealed_auth?: Buffer | null }> {
    const { auth_mode = before.auth_mode, allow_private = before.allow_private, auth_json } = change;
    const access = { auth_mode, allow_private };
    const isChanged =
      !!auth_json ||
      url !== before.url ||
      auth_mode !== before.auth_mode ||
      allow_private !== before.allow_private;
    if (isChanged && [before, access].some(isPrivileged) && actor.member?.role !== 'admin')
      throw new Refusal('forbidden', 'a credential or allow_private takes the role admin');
    refuseSecretIn(field, url);
    if (!allow_private) refusePrivate(field, url);

    const { origin } = new URL(url);
    if (auth_mode !== 'none' && auth_mode === before.auth_mode && auth_json === undefined) {
      if (origin === new URL(before.url).origin) return access;
      throw invalidRequest([{ field: 'auth_json', message: 'must be given again for another host' }]);
    }
    const credential = toCredential(auth_mode, auth_json);
    if (!credential) return { ...access, sealed_auth: null };
    if (credential.mode === 'oauth' && !allow_private)
      refusePrivate('auth_json.token_url', credential.token_url);
    const { sealed } = await this.gateway.ask<{ sealed: string }>(
      'internal.credentials.seal',
      actor,
      { id, origin, credential },
      SEAL_TIMEOUT_MS,
    );
    return { ...access, sealed_auth: Buffer.from(sealed, 'base64') };
  }
}

const isPrivileged = ({ auth_mode, allow_private }: Access) => auth_mode !== 'none' || allow_private;

function refusePrivate(field: string, url: string): void {
  if (namesPrivateHost(new URL(url)))
    throw invalidRequest([{ field, message: 'is a private address, which takes allow_private' }]);
}

/** Every viewer reads the address. */
function refuseSecretIn(field: string, url: string): void {
  const isSecret = ([name, value]: [string, string]) =>
    (namesSecret(name) || /^key$/i.test(name)) && !!value && !value.includes('{{');
  if (redactSecrets(url) !== url || [...new URL(url).searchParams].some(isSecret))
    throw invalidRequest([
      { field, message: 'seems to hold a secret; put that in auth_json, with auth_mode custom' },
    ]);
}
