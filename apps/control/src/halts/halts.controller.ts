import { Controller, Req } from '@nestjs/common';
import {
  type Halt,
  type HaltQuery,
  haltQuerySchema,
  haltSchema,
  type NewHalt,
  newHaltSchema,
  type Page,
  operatorHaltSchema,
  pageSchema,
  runHaltSchema,
} from '@toolwarden/contracts';
import {
  Answers,
  type BusRequest,
  messageIn,
  PathId,
  Route,
  ValidBody,
  ValidQuery,
} from '@toolwarden/service';
import type { FastifyRequest } from 'fastify';
import { Acting, type Actor, serviceActor } from '../access/actor';
import { WorkspaceStore } from '../workspaces/workspace-store';
import { HaltStore } from './halt-store';

const HALTS = '/api/workspace/firewall/halts';

@Controller()
export class HaltsController {
  constructor(
    private readonly halts: HaltStore,
    private readonly workspaces: WorkspaceStore,
  ) {}

  @Route({
    method: 'GET',
    path: HALTS,
    caller: 'viewer',
    summary: 'List the halts',
    query: haltQuerySchema,
    response: pageSchema(haltSchema),
  })
  list(@Acting() actor: Actor, @ValidQuery() query: HaltQuery): Promise<Page<Halt>> {
    return this.halts.list(actor.workspaceId, query);
  }

  @Route({
    method: 'POST',
    path: HALTS,
    caller: 'developer',
    summary: 'Stop a workspace, a subject or a run, and revoke its open approvals',
    status: 201,
    body: newHaltSchema,
    response: haltSchema,
  })
  create(@Acting() actor: Actor, @ValidBody() halt: NewHalt): Promise<Halt> {
    return this.halts.create(actor, halt);
  }

  @Route({ method: 'DELETE', path: `${HALTS}/:id`, caller: 'developer', summary: 'Lift a halt', status: 204 })
  lift(@Acting() actor: Actor, @PathId() id: string): Promise<void> {
    return this.halts.lift(actor, id);
  }

  @Route({
    method: 'POST',
    path: '/api/workspaces/:id/halts',
    caller: 'operator',
    summary: 'Stop a workspace and revoke its open approvals, as after a restore; only a member lifts that',
    status: 201,
    body: operatorHaltSchema,
    response: haltSchema,
  })
  async haltWorkspace(
    @PathId() id: string,
    @ValidBody() { reason }: Pick<NewHalt, 'reason'>,
    @Req() { span }: FastifyRequest,
  ): Promise<Halt> {
    const workspace = await this.workspaces.get(id);
    return this.halts.create(
      { workspaceId: workspace.id, member: null, span },
      { scope: 'workspace', reason },
    );
  }

  @Answers('internal.halts.run')
  haltRun(request: BusRequest): Promise<Halt> {
    const { workspace_id: workspaceId, run: value, reason } = messageIn(request, runHaltSchema);
    return this.halts.create(serviceActor('anomaly', workspaceId, request.span), {
      scope: 'run',
      value,
      reason,
    });
  }
}
