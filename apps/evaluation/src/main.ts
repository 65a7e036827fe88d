import { runService } from '@toolwarden/service';
import { EvaluationModule } from './evaluation.module';

runService({ name: 'evaluation', module: EvaluationModule, defaultPort: 7413 });
