import { runService } from '@toolwarden/service';
import { GatewayModule } from './gateway.module';
import { leaveLargeBodiesUnread } from './unread-bodies';

runService({ name: 'gateway', module: GatewayModule, defaultPort: 7411, prepare: leaveLargeBodiesUnread });
