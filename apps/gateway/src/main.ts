import { runService } from '@toolwarden/service';
import { leaveUploadsUnread } from './artifacts/artifacts.controller';
import { GatewayModule } from './gateway.module';

runService({ name: 'gateway', module: GatewayModule, defaultPort: 7411, prepare: leaveUploadsUnread });
