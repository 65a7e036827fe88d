import { Controller } from '@nestjs/common';
import { type KeyRing, sweepSchema, type Swept } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { type SealedColumn, Sealer, sweep } from '@toolwarden/sealing';
import { Answers, type BusRequest, messageIn } from '@toolwarden/service';
import { argumentsPlace, callPlace } from '../lifecycle/approval-row';
import { endpointPlace } from '../webhooks/webhook-store';

@Controller()
export class SealingController {
  private readonly columns: SealedColumn[];

  constructor(
    private readonly database: Database,
    private readonly sealer: Sealer,
  ) {
    const at = (placeOf: (id: string) => string) => sealer.resealing((field) => placeOf(field('id')));
    this.columns = [
      { table: 'webhooks', column: 'sealed', reseal: at(endpointPlace) },
      { table: 'approvals', column: 'sealed_call', reseal: at(callPlace) },
      { table: 'approvals', column: 'sealed_arguments', reseal: at(argumentsPlace) },
    ];
  }

  @Answers('internal.sealing.rings')
  ring(): KeyRing {
    return this.sealer.ringOf('approvals');
  }

  @Answers('internal.sealing.approvals')
  sweep(request: BusRequest): Promise<Swept> {
    return sweep(this.database, this.columns, messageIn(request, sweepSchema));
  }
}
