import { Controller, Res } from '@nestjs/common';
import {
  backtestReportSchema,
  type SimulationQuery,
  simulationQuerySchema,
  type Study,
  studySchema,
  type StudyWait,
  studyWaitSchema,
} from '@toolwarden/contracts';
import {
  type BacktestRequest,
  backtestRequestSchema,
  type SuggestionRequest,
  suggestionRequestSchema,
  suggestionSchema,
} from '@toolwarden/policy';
import { PathId, Route, ValidQuery } from '@toolwarden/service';
import type { FastifyReply } from 'fastify';
import { Acting, type Actor } from '../access/actor';
import { DocumentBody, LARGE_BODY } from '../documents/document-body';
import { Studies } from './studies';
import { StudyOrders } from './study-orders';

const FIREWALL = '/api/workspace/firewall';
const BACKTEST = {
  path: `${FIREWALL}/backtest`,
  caller: 'viewer',
  response: studySchema(backtestReportSchema),
} as const;
const SUGGEST = {
  path: `${FIREWALL}/suggest`,
  caller: 'viewer',
  response: studySchema(suggestionSchema),
} as const;
const SIMULATE = { ...BACKTEST, path: `${FIREWALL}/simulate`, query: simulationQuerySchema };
const Reply = () => Res({ passthrough: true });

@Controller()
export class StudiesController {
  constructor(
    private readonly orders: StudyOrders,
    private readonly studies: Studies,
  ) {}

  @Route({
    ...BACKTEST,
    method: 'POST',
    summary: 'Run a policy over the record; 202 while it runs',
    query: studyWaitSchema,
    body: backtestRequestSchema,
    ...LARGE_BODY,
  })
  backtest(
    @Acting() actor: Actor,
    @DocumentBody() request: BacktestRequest,
    @ValidQuery() { wait }: StudyWait,
    @Reply() reply: FastifyReply,
  ): Promise<Study> {
    return this.studies.start(actor, this.orders.backtest(actor.workspaceId, request), wait, reply);
  }

  @Route({ ...SIMULATE, method: 'POST', summary: "Start a backtest of an autonomy level's policy" })
  simulate(
    @Acting() actor: Actor,
    @ValidQuery() { wait, ...query }: SimulationQuery,
    @Reply() reply: FastifyReply,
  ): Promise<Study> {
    return this.studies.start(actor, this.orders.simulation(actor.workspaceId, query), wait, reply);
  }

  @Route({ ...SIMULATE, method: 'GET', startsWork: true, summary: 'The same as POST' })
  simulateByGet(
    @Acting() actor: Actor,
    @ValidQuery() query: SimulationQuery,
    @Reply() reply: FastifyReply,
  ): Promise<Study> {
    return this.simulate(actor, query, reply);
  }

  @Route({
    ...BACKTEST,
    method: 'GET',
    path: `${BACKTEST.path}/:id`,
    summary: "A backtest's progress or result",
    query: studyWaitSchema,
  })
  getBacktest(
    @Acting() actor: Actor,
    @PathId() id: string,
    @ValidQuery() { wait }: StudyWait,
    @Reply() reply: FastifyReply,
  ): Promise<Study> {
    return this.studies.get(actor, { id, kind: 'backtest' }, wait, reply);
  }

  @Route({ ...BACKTEST, method: 'DELETE', path: `${BACKTEST.path}/:id`, summary: 'Cancel a backtest' })
  cancelBacktest(@Acting() actor: Actor, @PathId() id: string): Promise<Study> {
    return this.studies.cancel(actor, { id, kind: 'backtest' });
  }

  @Route({
    ...SUGGEST,
    method: 'POST',
    summary: 'Draw a policy from the record; 202 while it runs',
    query: studyWaitSchema,
    body: suggestionRequestSchema,
    ...LARGE_BODY,
  })
  suggest(
    @Acting() actor: Actor,
    @DocumentBody() request: SuggestionRequest,
    @ValidQuery() { wait }: StudyWait,
    @Reply() reply: FastifyReply,
  ): Promise<Study> {
    return this.studies.start(actor, this.orders.suggestion(actor.workspaceId, request), wait, reply);
  }

  @Route({
    ...SUGGEST,
    method: 'GET',
    path: `${SUGGEST.path}/:id`,
    summary: "A suggestion's progress or result",
    query: studyWaitSchema,
  })
  getSuggestion(
    @Acting() actor: Actor,
    @PathId() id: string,
    @ValidQuery() { wait }: StudyWait,
    @Reply() reply: FastifyReply,
  ): Promise<Study> {
    return this.studies.get(actor, { id, kind: 'suggestion' }, wait, reply);
  }

  @Route({ ...SUGGEST, method: 'DELETE', path: `${SUGGEST.path}/:id`, summary: 'Cancel a suggestion' })
  cancelSuggestion(@Acting() actor: Actor, @PathId() id: string): Promise<Study> {
    return this.studies.cancel(actor, { id, kind: 'suggestion' });
  }
}
