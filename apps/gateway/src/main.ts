import { runService } from '@toolwarden/service';
import { ignoreContentTypes } from './content-types';
import { GatewayModule } from './gateway.module';

runService({ name: 'gateway', module: GatewayModule, defaultPort: 7411, prepare: ignoreContentTypes });
