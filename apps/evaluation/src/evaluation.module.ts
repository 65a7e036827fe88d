import { Module } from '@nestjs/common';
import { KeyReader, PolicyCache } from '@toolwarden/configuration';
import { Database } from '@toolwarden/database';
import { databaseProvider, recordStreamProvider, ServiceModule } from '@toolwarden/service';
import { Evaluator } from './decisions/evaluator';
import { EvaluationController } from './evaluation.controller';
import { OutcomeClaims } from './outcomes/outcome-claims';
import { OutcomeRecorder } from './outcomes/outcome-recorder';
import { redisProvider } from './redis';

@Module({
  imports: [ServiceModule.named('evaluation')],
  controllers: [EvaluationController],
  providers: [
    databaseProvider({ timeoutMs: 2_000 }),
    recordStreamProvider,
    redisProvider,
    { provide: KeyReader, inject: [Database], useFactory: (database: Database) => new KeyReader(database) },
    {
      provide: PolicyCache,
      inject: [Database],
      useFactory: (database: Database) => new PolicyCache(database),
    },
    Evaluator,
    OutcomeClaims,
    OutcomeRecorder,
  ],
})
export class EvaluationModule {}
