import { Module } from '@nestjs/common';
import { Bus, Hints, RecordStream } from '@toolwarden/bus';
import { KeyReader, PolicyCache } from '@toolwarden/configuration';
import { Database } from '@toolwarden/database';
import { Sealer } from '@toolwarden/sealing';
import { entranceProviders } from '@toolwarden/overload';
import {
  databaseProvider,
  onDatabase,
  Outbox,
  recordStreamProvider,
  redisProvider,
  ServiceModule,
} from '@toolwarden/service';
import { AdmissionController } from './admission/admission.controller';
import { Admitter } from './admission/admitter';
import { Attempts } from './admission/attempts';
import { GrantClaims } from './admission/grant-claims';
import { Grants } from './admission/grants';
import { Holds } from './admission/holds';
import { Operations } from './admission/operations';
import { announceApproval } from './lifecycle/approval-event';
import { ApprovalReader } from './lifecycle/approval-reader';
import { Lapses } from './lifecycle/lapses';
import { Steps } from './lifecycle/steps';
import { ApprovalViews } from './review/approval-views';
import { Callbacks } from './review/callbacks';
import { Masker } from './review/masker';
import { ReviewController } from './review/review.controller';
import { Reviews } from './review/reviews';
import { SealingController } from './sealing/sealing.controller';
import { Waiters } from './waiting/waiters';
import { WaitingController } from './waiting/waiting.controller';
import { Deliveries } from './webhooks/deliveries';
import { Dispatcher } from './webhooks/dispatcher';
import { TABLES } from './webhooks/tables';
import { WebhookStore } from './webhooks/webhook-store';
import { WebhooksController } from './webhooks/webhooks.controller';

@Module({
  imports: [ServiceModule.named('approvals')],
  controllers: [
    AdmissionController,
    ReviewController,
    SealingController,
    WaitingController,
    WebhooksController,
  ],
  providers: [
    databaseProvider({ entities: TABLES, timeoutMs: 3_000 }),
    recordStreamProvider,
    redisProvider,
    onDatabase(KeyReader),
    ...entranceProviders,
    onDatabase(PolicyCache),
    { provide: Sealer, useFactory: () => Sealer.fromEnvironment('TOOLWARDEN_APPROVALS_KEY') },
    { provide: Hints, inject: [Bus], useFactory: (bus: Bus) => new Hints(bus, 'approvals') },
    {
      provide: Outbox,
      inject: [Database, RecordStream, Bus],
      useFactory: (database: Database, stream: RecordStream, bus: Bus) =>
        new Outbox('approvals_outbox', database, stream, (event) => announceApproval(bus, event)),
    },
    Admitter,
    ApprovalReader,
    ApprovalViews,
    Attempts,
    Callbacks,
    Deliveries,
    Dispatcher,
    GrantClaims,
    Grants,
    Holds,
    Lapses,
    Masker,
    Operations,
    Reviews,
    Steps,
    Waiters,
    WebhookStore,
  ],
})
export class ApprovalsModule {}
