import { Controller, Req } from '@nestjs/common';
import { AGENT_ROUTES, type Artifact } from '@toolwarden/contracts';
import { Route } from '@toolwarden/service';
import type { FastifyRequest } from 'fastify';
import { Callers } from '../callers/callers';
import { ArtifactStore, refuseOversizedArtifact } from './artifact-store';

@Controller()
export class ArtifactsController {
  constructor(
    private readonly callers: Callers,
    private readonly artifacts: ArtifactStore,
  ) {}

  @Route(AGENT_ROUTES.upload)
  async upload(@Req() request: FastifyRequest): Promise<Artifact> {
    refuseOversizedArtifact(request.declaredLength);
    const { key } = await this.callers.identify(request);
    return this.artifacts.store(key, request.raw.iterator({ destroyOnReturn: false }));
  }
}
