import { Module } from '@nestjs/common';
import { KeyReader } from '@toolwarden/configuration';
import { entranceProviders } from '@toolwarden/overload';
import {
  databaseProvider,
  onDatabase,
  outboxProvider,
  recordStreamProvider,
  ServiceModule,
} from '@toolwarden/service';
import { Baselines } from './baselines/baselines';
import { BaselinesController } from './baselines/baselines.controller';
import { Couriers } from './findings/couriers';
import { Feed } from './findings/feed';
import { FindingsController } from './findings/findings.controller';
import { Reporter } from './findings/reporter';
import { PathGraphs } from './paths/path-graphs';
import { PathsController } from './paths/paths.controller';
import { Follower } from './reading/follower';
import { Sweeper } from './reading/sweeper';
import { snoozes, SnoozeStore } from './snoozes/snooze-store';
import { SnoozesController } from './snoozes/snoozes.controller';

@Module({
  imports: [ServiceModule.named('anomaly')],
  controllers: [FindingsController, SnoozesController, BaselinesController, PathsController],
  providers: [
    databaseProvider({ entities: [snoozes], timeoutMs: 8_000 }),
    recordStreamProvider,
    outboxProvider('anomaly_outbox'),
    onDatabase(KeyReader),
    ...entranceProviders,
    Baselines,
    Couriers,
    Feed,
    Follower,
    PathGraphs,
    Reporter,
    SnoozeStore,
    Sweeper,
  ],
})
export class AnomalyModule {}
