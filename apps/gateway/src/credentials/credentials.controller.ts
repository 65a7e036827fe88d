import { Controller } from '@nestjs/common';
import { credentialResealingSchema, sealingSchema } from '@toolwarden/contracts';
import { Answers, type BusRequest, messageIn } from '@toolwarden/service';
import { Vault } from './vault';

/** There is no subject that opens one. */
@Controller()
export class CredentialsController {
  constructor(private readonly vault: Vault) {}

  @Answers('internal.credentials.seal')
  seal(request: BusRequest): { sealed: string } {
    const { credential, ...place } = messageIn(request, sealingSchema);
    return { sealed: this.vault.seal(place, credential).toString('base64') };
  }

  /** For the same place. One that does not open there gets no `sealed`. */
  @Answers('internal.credentials.reseal')
  reseal(request: BusRequest): { sealed: string | undefined } {
    const { sealed, key_id, ...place } = messageIn(request, credentialResealingSchema);
    return { sealed: this.vault.reseal(place, Buffer.from(sealed, 'base64'), key_id)?.toString('base64') };
  }
}
