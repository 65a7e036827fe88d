import { Module } from '@nestjs/common';
import {
  databaseProvider,
  recordStreamProvider,
  ServiceModule,
  streamGaugesProvider,
} from '@toolwarden/service';
import { Checkpoints } from './checkpoints/checkpoints';
import { CheckpointsController } from './checkpoints/checkpoints.controller';
import { Heads } from './checkpoints/heads';
import { Publisher } from './checkpoints/publisher';
import { signerProvider } from './checkpoints/signer';
import { CallRecords } from './events/call-records';
import { EventSearch } from './events/event-search';
import { EventsController } from './events/events.controller';
import { ExportController } from './export/export.controller';
import { Exporter } from './export/exporter';
import { ChainWriter } from './ingest/chain-writer';
import { Ingester } from './ingest/ingester';
import { Trimmer } from './ingest/trimmer';
import { Retention } from './retention/retention';
import { Sweeper } from './retention/sweeper';
import { RollUpSearch } from './roll-ups/roll-up-search';
import { RollUpsController } from './roll-ups/roll-ups.controller';
import { Roller } from './roll-ups/roller';
import { Partitions } from './storage/partitions';
import { StudiesController } from './studies/studies.controller';
import { StudyRunner } from './studies/study-runner';
import { StudyStore } from './studies/study-store';

@Module({
  imports: [ServiceModule.named('audit')],
  controllers: [
    EventsController,
    RollUpsController,
    CheckpointsController,
    ExportController,
    StudiesController,
  ],
  providers: [
    signerProvider,
    databaseProvider({ timeoutMs: 8_000 }),
    recordStreamProvider,
    streamGaugesProvider,
    CallRecords,
    ChainWriter,
    Checkpoints,
    EventSearch,
    Exporter,
    Heads,
    Ingester,
    Partitions,
    Publisher,
    Retention,
    Roller,
    RollUpSearch,
    StudyRunner,
    StudyStore,
    Sweeper,
    Trimmer,
  ],
})
export class AuditModule {}
