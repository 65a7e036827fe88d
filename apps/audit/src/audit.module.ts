import { Module } from '@nestjs/common';
import { databaseProvider, recordStreamProvider, ServiceModule } from '@toolwarden/service';
import { EventSearch } from './events/event-search';
import { EventsController } from './events/events.controller';
import { ChainWriter } from './ingest/chain-writer';
import { Ingester } from './ingest/ingester';

@Module({
  imports: [ServiceModule.named('audit')],
  controllers: [EventsController],
  providers: [
    databaseProvider({ timeoutMs: 8_000 }),
    recordStreamProvider,
    ChainWriter,
    Ingester,
    EventSearch,
  ],
})
export class AuditModule {}
