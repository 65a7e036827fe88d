import { Controller, Req } from '@nestjs/common';
import { AGENT_ROUTES, type Artifact } from '@toolwarden/contracts';
import { declaredLengthOf, Route } from '@toolwarden/service';
import type { FastifyRequest } from 'fastify';
import { Callers } from '../callers/callers';
import { Doorkeeper } from '../callers/doorkeeper';
import { ArtifactStore, refuseOversizedArtifact } from './artifact-store';
import { CHUNK_BYTES } from './chunks';

@Controller()
export class ArtifactsController {
  constructor(
    private readonly doorkeeper: Doorkeeper,
    private readonly callers: Callers,
    private readonly artifacts: ArtifactStore,
  ) {}

  @Route(AGENT_ROUTES.upload)
  async upload(@Req() request: FastifyRequest): Promise<Artifact> {
    refuseOversizedArtifact(declaredLengthOf(request) ?? 0);
    await this.doorkeeper.admit(request);
    const { key } = await this.callers.identify(request);
    request.place?.hold(Math.min(declaredLengthOf(request) ?? Infinity, CHUNK_BYTES));
    return this.artifacts.store(key, request.raw.iterator({ destroyOnReturn: false }));
  }
}
