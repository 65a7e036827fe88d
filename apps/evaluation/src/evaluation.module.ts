import { Module } from '@nestjs/common';
import { HaltReader, KeyReader, PolicyCache, SkillReader } from '@toolwarden/configuration';
import { prepareEffects } from '@toolwarden/effects';
import { entranceProviders, StreamWatch } from '@toolwarden/overload';
import {
  databaseProvider,
  onDatabase,
  recordStreamProvider,
  redisProvider,
  ServiceModule,
  streamGaugesProvider,
} from '@toolwarden/service';
import { ApprovalsClient } from './approvals-client';
import { Evaluator } from './decisions/evaluator';
import { Judges } from './decisions/judges';
import { NameResolver } from './decisions/name-resolver';
import { Rulebooks } from './decisions/rulebooks';
import { SkillSightings } from './decisions/skill-sightings';
import { UnspentAttempts } from './decisions/unspent-attempts';
import { DemoController } from './demo/demo.controller';
import { DemoPlayer } from './demo/demo-player';
import { EvaluationController } from './evaluation.controller';
import { InboundJudge } from './offers/inbound-judge';
import { OfferJudge } from './offers/offer-judge';
import { OutcomeClaims } from './outcomes/outcome-claims';
import { OutcomeRecorder } from './outcomes/outcome-recorder';
import { Planner } from './plans/planner';
import { RunLedger } from './run-state/run-ledger';
import { StateStore } from './run-state/state-store';

@Module({
  imports: [ServiceModule.named('evaluation')],
  controllers: [EvaluationController, DemoController],
  providers: [
    databaseProvider({ timeoutMs: 2_000 }),
    recordStreamProvider,
    streamGaugesProvider,
    redisProvider,
    onDatabase(HaltReader),
    onDatabase(KeyReader),
    onDatabase(PolicyCache),
    onDatabase(SkillReader),
    ...entranceProviders,
    { provide: 'the SQL parser', useFactory: prepareEffects },
    ApprovalsClient,
    DemoPlayer,
    Evaluator,
    InboundJudge,
    Judges,
    NameResolver,
    OfferJudge,
    OutcomeClaims,
    OutcomeRecorder,
    Planner,
    Rulebooks,
    RunLedger,
    SkillSightings,
    StateStore,
    StreamWatch,
    UnspentAttempts,
  ],
})
export class EvaluationModule {}
