import { Controller, Req } from '@nestjs/common';
import { AGENT_ROUTES } from '@toolwarden/contracts';
import { Route } from '@toolwarden/service';
import type { FastifyRequest } from 'fastify';
import { Forwarder } from '../forwarder';

@Controller()
export class EvaluateController {
  constructor(private readonly forwarder: Forwarder) {}

  @Route(AGENT_ROUTES.evaluate)
  evaluate(@Req() request: FastifyRequest): Promise<unknown> {
    return this.forwarder.forward('evaluate', request);
  }

  @Route(AGENT_ROUTES.plan)
  plan(@Req() request: FastifyRequest): Promise<unknown> {
    return this.forwarder.forward('evaluate_plan', request);
  }

  @Route(AGENT_ROUTES.outcome)
  report(@Req() request: FastifyRequest): Promise<unknown> {
    return this.forwarder.forward('outcome', request);
  }
}
