import { Controller, Param, Req } from '@nestjs/common';
import {
  AGENT_ROUTES,
  decodeText,
  type Dispatch,
  dispatchListSchema,
  dispatchRequestSchema,
  dispatchSettlingSchema,
  type DispatchSummary,
  type Page,
  parseJson,
  validate,
  withApprovalHeaders,
} from '@toolwarden/contracts';
import { Answers, bodyOf, type BusRequest, messageIn, Route } from '@toolwarden/service';
import type { FastifyRequest } from 'fastify';
import { Callers } from '../callers/callers';
import { Dispatcher } from './dispatcher';
import { Settlements } from './settlements';

@Controller()
export class OperationsController {
  constructor(
    private readonly callers: Callers,
    private readonly dispatcher: Dispatcher,
    private readonly settlements: Settlements,
  ) {}

  @Route(AGENT_ROUTES.operate)
  async operate(@Req() request: FastifyRequest): Promise<Dispatch> {
    const caller = await this.callers.identify(request);
    const operation = validate(dispatchRequestSchema, parseJson(decodeText(bodyOf(request))));
    return this.dispatcher.run(
      caller,
      withApprovalHeaders(operation, (name) => request.headers[name]?.toString()),
    );
  }

  @Route(AGENT_ROUTES.operation)
  async status(@Req() request: FastifyRequest, @Param('id') id: string): Promise<Dispatch> {
    return this.dispatcher.status(await this.callers.identify(request), id);
  }

  @Answers('internal.dispatches.list')
  list(request: BusRequest): Promise<Page<DispatchSummary>> {
    const { workspace_id, query } = messageIn(request, dispatchListSchema);
    return this.settlements.list(workspace_id, query);
  }

  @Answers('internal.dispatches.settle')
  settle(request: BusRequest): Promise<DispatchSummary> {
    const { id, settlement, ...admin } = messageIn(request, dispatchSettlingSchema);
    return this.settlements.settle({ ...admin, span: request.span }, id, settlement);
  }
}
