import { LIMITS } from '@toolwarden/contracts';
import { runService } from '@toolwarden/service';
import { sendBrowserHeaders } from './console/browser-headers';
import { serveConsole } from './console/console-pages';
import { ControlModule } from './control.module';
import { serveApiPage } from './openapi/api-page';

runService({
  name: 'control',
  module: ControlModule,
  defaultPort: 7412,
  bodyLimit: LIMITS.adminBytes,
  prepare: (app) => {
    sendBrowserHeaders(app);
    serveApiPage(app, ControlModule);
    serveConsole(app);
  },
});
