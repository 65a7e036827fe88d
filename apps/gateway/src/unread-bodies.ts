import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AGENT_ROUTES, RELAY_ROUTES } from '@toolwarden/contracts';

declare module 'fastify' {
  interface FastifyRequest {
    /** For a body that was left unread. NaN if it comes in chunks. */
    declaredLength: number;
  }
}

const PATHS = new Set(
  [AGENT_ROUTES.upload, AGENT_ROUTES.hook, ...Object.values(RELAY_ROUTES)].map(({ path }) => path),
);

/** A large body is read only once its key is known. Fastify reads none where no header tells of one. */
export function leaveLargeBodiesUnread(app: NestFastifyApplication): void {
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRequest', (request, _reply, done) => {
      if (!PATHS.has(request.routeOptions.url ?? '')) return done();
      const { headers } = request.raw;
      request.declaredLength = Number(headers['content-length']);
      delete headers['content-length'];
      delete headers['content-type'];
      delete headers['transfer-encoding'];
      done();
    });
}
