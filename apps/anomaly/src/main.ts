import { runService } from '@toolwarden/service';
import { AnomalyModule } from './anomaly.module';

runService({ name: 'anomaly', module: AnomalyModule, defaultPort: 7416 });
