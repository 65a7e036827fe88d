import { Module } from '@nestjs/common';
import { HaltReader, KeyReader, PolicyCache } from '@toolwarden/configuration';
import {
  databaseProvider,
  onDatabase,
  recordStreamProvider,
  redisProvider,
  ServiceModule,
} from '@toolwarden/service';
import { ApprovalsClient } from './approvals-client';
import { Evaluator } from './decisions/evaluator';
import { UnspentAttempts } from './decisions/unspent-attempts';
import { EvaluationController } from './evaluation.controller';
import { OutcomeClaims } from './outcomes/outcome-claims';
import { OutcomeRecorder } from './outcomes/outcome-recorder';

@Module({
  imports: [ServiceModule.named('evaluation')],
  controllers: [EvaluationController],
  providers: [
    databaseProvider({ timeoutMs: 2_000 }),
    recordStreamProvider,
    redisProvider,
    onDatabase(HaltReader),
    onDatabase(KeyReader),
    onDatabase(PolicyCache),
    ApprovalsClient,
    Evaluator,
    OutcomeClaims,
    OutcomeRecorder,
    UnspentAttempts,
  ],
})
export class EvaluationModule {}
