import { Controller } from '@nestjs/common';
import { sealingSchema } from '@toolwarden/contracts';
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
}
