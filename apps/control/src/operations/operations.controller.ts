import { Controller } from '@nestjs/common';
import {
  type DispatchQuery,
  dispatchQuerySchema,
  type DispatchSettlement,
  dispatchSettlementSchema,
  type DispatchSummary,
  dispatchSummarySchema,
  type Page,
  pageSchema,
} from '@toolwarden/contracts';
import { PathId, Route, ValidBody, ValidQuery } from '@toolwarden/service';
import { Acting, type Actor } from '../access/actor';
import { ServiceClient } from '../service-client';

const ALL = '/api/workspace/firewall/operations';

/** `gateway` keeps the operations that it runs. */
@Controller()
export class OperationsController {
  constructor(private readonly gateway: ServiceClient) {}

  @Route({
    method: 'GET',
    path: ALL,
    caller: 'viewer',
    summary: 'List the operations that the gateway ran, newest first',
    query: dispatchQuerySchema,
    response: pageSchema(dispatchSummarySchema),
  })
  list(@Acting() actor: Actor, @ValidQuery() query: DispatchQuery): Promise<Page<DispatchSummary>> {
    return this.gateway.ask('internal.dispatches.list', actor, { query });
  }

  @Route({
    method: 'POST',
    path: `${ALL}/:id/settle`,
    caller: 'developer',
    summary: 'Say how an operation in the state unknown ended',
    body: dispatchSettlementSchema,
    response: dispatchSummarySchema,
  })
  settle(
    @Acting() actor: Actor,
    @PathId() id: string,
    @ValidBody() settlement: DispatchSettlement,
  ): Promise<DispatchSummary> {
    return this.gateway.ask('internal.dispatches.settle', actor, { id, settlement });
  }
}
