import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AGENT_ROUTES, RELAY_ROUTES, type RouteSpec } from '@toolwarden/contracts';

const ROUTES: RouteSpec[] = [...Object.values(AGENT_ROUTES), ...Object.values(RELAY_ROUTES)];
const PATHS = new Set(ROUTES.filter(({ takesOwnBody }) => takesOwnBody).map(({ path }) => path));

/** Fastify would answer a malformed one with an error, and a client runs the call when its hook gets an error. */
export function ignoreContentTypes(app: NestFastifyApplication): void {
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRequest', (request, _reply, done) => {
      if (PATHS.has(request.routeOptions.url ?? '')) delete request.raw.headers['content-type'];
      done();
    });
}
