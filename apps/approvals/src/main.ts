import { runService } from '@toolwarden/service';
import { ApprovalsModule } from './approvals.module';

runService({ name: 'approvals', module: ApprovalsModule, defaultPort: 7415 });
