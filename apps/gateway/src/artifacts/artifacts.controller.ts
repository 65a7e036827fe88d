import { Controller, Req } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AGENT_ROUTES, type Artifact } from '@toolwarden/contracts';
import { Route } from '@toolwarden/service';
import type { FastifyRequest } from 'fastify';
import { Callers } from '../callers/callers';
import { ArtifactStore, refuseOversizedArtifact } from './artifact-store';

/** Fastify reads no body where no header tells of one, which leaves an upload for us to stream. */
export function leaveUploadsUnread(app: NestFastifyApplication): void {
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRequest', ({ routeOptions, raw: { headers } }, _reply, done) => {
      if (routeOptions.url !== AGENT_ROUTES.upload.path) return done();
      refuseOversizedArtifact(Number(headers['content-length']));
      delete headers['content-length'];
      delete headers['content-type'];
      delete headers['transfer-encoding'];
      done();
    });
}

@Controller()
export class ArtifactsController {
  constructor(
    private readonly callers: Callers,
    private readonly artifacts: ArtifactStore,
  ) {}

  @Route(AGENT_ROUTES.upload)
  async upload(@Req() request: FastifyRequest): Promise<Artifact> {
    const { key } = await this.callers.identify(request);
    return this.artifacts.store(key, request.raw.iterator({ destroyOnReturn: false }));
  }
}
