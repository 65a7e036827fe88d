import { runService } from '@toolwarden/service';
import { GatewayModule } from './gateway.module';

runService({ name: 'gateway', module: GatewayModule, defaultPort: 7411 });
