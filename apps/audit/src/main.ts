import { runService } from '@toolwarden/service';
import { AuditModule } from './audit.module';

runService({ name: 'audit', module: AuditModule, defaultPort: 7414 });
