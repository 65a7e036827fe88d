import { runService } from '@toolwarden/service';
import { leaveUploadsUnread } from './artifacts/artifacts.controller';
import { GatewayModule } from './gateway.module';
import { leaveHookInputUnread } from './hooks/hooks.controller';

runService({
  name: 'gateway',
  module: GatewayModule,
  defaultPort: 7411,
  prepare(app) {
    leaveUploadsUnread(app);
    leaveHookInputUnread(app);
  },
});
