import { Injectable } from '@nestjs/common';
import type { Credential, CredentialPlace } from '@toolwarden/contracts';
import { Sealer } from '@toolwarden/sealing';

export const sealerProvider = {
  provide: Sealer,
  useFactory: () => Sealer.fromEnvironment('TOOLWARDEN_GATEWAY_KEY'),
};

const nameOf = ({ workspace_id, id, origin }: CredentialPlace) =>
  `the credential of ${id} in ${workspace_id} for ${origin}`;

/** Whoever edits the database to point a credential at another host finds that it no longer opens. */
@Injectable()
export class Vault {
  constructor(private readonly sealer: Sealer) {}

  seal(place: CredentialPlace, credential: Credential): Buffer {
    return this.sealer.seal(nameOf(place), credential);
  }

  reseal(place: CredentialPlace, sealed: Buffer, keyId: string): Buffer | undefined {
    return this.sealer.reseal(nameOf(place), sealed, keyId);
  }

  open(place: CredentialPlace, sealed: Buffer): Credential {
    return this.sealer.open(nameOf(place), sealed);
  }
}
