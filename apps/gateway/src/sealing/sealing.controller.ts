import { Controller } from '@nestjs/common';
import { type KeyRing, sweepSchema, type Swept } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { type SealedColumn, Sealer, sweep } from '@toolwarden/sealing';
import { Answers, type BusRequest, messageIn } from '@toolwarden/service';
import { placeOf as chunkPlace } from '../artifacts/artifact-store';
import { placeOf as resultPlace } from '../operations/dispatch-store';
import { placeOf as replyPlace } from '../relay/holds/held-replies';
import { placeOf as answersPlace } from '../relay/unanswered-calls';

/** Credentials are in `control`'s tables, so that service sweeps them. */
@Controller()
export class SealingController {
  private readonly columns: SealedColumn[];

  constructor(
    private readonly database: Database,
    private readonly sealer: Sealer,
  ) {
    this.columns = [
      {
        table: 'dispatches',
        column: 'sealed_result',
        reseal: sealer.resealing((field) => resultPlace(field('id'))),
      },
      {
        table: 'held_replies',
        column: 'sealed',
        context: { digest: 'request_digest' },
        reseal: sealer.resealing((field) => replyPlace(field('id'), field('digest'))),
      },
      {
        table: 'unanswered_calls',
        column: 'sealed_answers',
        context: { digest: 'thread_digest' },
        reseal: sealer.resealing((field) => answersPlace(field('digest'))),
      },
      {
        table: 'artifact_chunks',
        column: 'sealed',
        key: ['artifact_id', 'number'],
        reseal: sealer.resealing((field) => chunkPlace(field('artifact_id'), Number(field('number')))),
      },
    ];
  }

  @Answers('internal.sealing.rings')
  ring(): KeyRing {
    return this.sealer.ringOf('gateway');
  }

  @Answers('internal.sealing.gateway')
  sweep(request: BusRequest): Promise<Swept> {
    return sweep(this.database, this.columns, messageIn(request, sweepSchema));
  }
}
