import { Controller, Param, Req } from '@nestjs/common';
import { AGENT_ROUTES, type ApprovalPollQuery } from '@toolwarden/contracts';
import { Route, ValidQuery } from '@toolwarden/service';
import type { FastifyRequest } from 'fastify';
import { ApprovalRelay } from './approval-relay';

@Controller()
export class ApprovalsController {
  constructor(private readonly relay: ApprovalRelay) {}

  @Route(AGENT_ROUTES.approval)
  poll(
    @Req() request: FastifyRequest,
    @Param('id') id: string,
    @ValidQuery() { wait }: ApprovalPollQuery,
  ): Promise<unknown> {
    return this.relay.poll(request, id, wait);
  }

  @Route(AGENT_ROUTES.callback)
  callback(@Req() request: FastifyRequest, @Param('id') id: string): Promise<unknown> {
    return this.relay.callback(request, id);
  }
}
