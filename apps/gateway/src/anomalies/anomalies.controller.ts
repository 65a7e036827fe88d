import { Controller, Req } from '@nestjs/common';
import { AGENT_ROUTES } from '@toolwarden/contracts';
import { Route } from '@toolwarden/service';
import type { FastifyRequest } from 'fastify';
import { Forwarder } from '../forwarder';

@Controller()
export class AnomaliesController {
  constructor(private readonly forwarder: Forwarder) {}

  @Route(AGENT_ROUTES.anomalies)
  catchUp(@Req() request: FastifyRequest): Promise<unknown> {
    return this.forwarder.forward('anomalies', request, JSON.stringify(request.query));
  }
}
