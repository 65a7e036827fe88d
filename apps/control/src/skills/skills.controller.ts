import { Controller } from '@nestjs/common';
import {
  newSkillSchema,
  type Page,
  pageSchema,
  rescanSchema,
  type Skill,
  type SkillChange,
  skillChangeSchema,
  type SkillQuery,
  skillQuerySchema,
  skillSchema,
  skillSightingSchema,
  type SkillSource,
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
import { Acting, type Actor, serviceActor } from '../access/actor';
import { DocumentBody, LARGE_BODY } from '../documents/document-body';
import { SkillStore } from './skill-store';

const ALL = '/api/workspace/firewall/skills';
const ONE = `${ALL}/:id`;
const CHANGES = { caller: 'developer', response: skillSchema } as const;

@Controller()
export class SkillsController {
  constructor(private readonly skills: SkillStore) {}

  @Route({
    method: 'GET',
    path: ALL,
    caller: 'viewer',
    summary: 'List the skills',
    query: skillQuerySchema,
    response: pageSchema(skillSchema),
  })
  list(@Acting() actor: Actor, @ValidQuery() query: SkillQuery): Promise<Page<Skill>> {
    return this.skills.list(actor.workspaceId, query);
  }

  @Route({
    ...CHANGES,
    method: 'POST',
    path: ALL,
    summary: 'Scan and register a skill',
    status: 201,
    body: newSkillSchema,
    ...LARGE_BODY,
  })
  register(@Acting() actor: Actor, @DocumentBody() source: SkillSource): Promise<Skill> {
    return this.skills.register(actor, source);
  }

  @Route({ method: 'GET', path: ONE, caller: 'viewer', summary: 'Read a skill', response: skillSchema })
  get(@Acting() actor: Actor, @PathId() id: string): Promise<Skill> {
    return this.skills.get(actor.workspaceId, id);
  }

  @Route({ ...CHANGES, method: 'PATCH', path: ONE, summary: "Set a skill's mode", body: skillChangeSchema })
  setMode(@Acting() actor: Actor, @PathId() id: string, @ValidBody() change: SkillChange): Promise<Skill> {
    return this.skills.setMode(actor, id, change);
  }

  @Route({
    ...CHANGES,
    method: 'POST',
    path: `${ONE}/rescan`,
    summary: 'Scan a skill again, or its new content. That can only tighten its mode',
    body: rescanSchema,
    ...LARGE_BODY,
  })
  rescan(@Acting() actor: Actor, @PathId() id: string, @DocumentBody() source: SkillSource): Promise<Skill> {
    return this.skills.rescan(actor, id, source);
  }

  @Route({ method: 'DELETE', path: ONE, caller: 'developer', summary: 'Forget a skill', status: 204 })
  remove(@Acting() actor: Actor, @PathId() id: string): Promise<void> {
    return this.skills.remove(actor, id);
  }

  @Answers('internal.skills.sighted')
  async sighted(request: BusRequest): Promise<object> {
    const { workspace_id, name } = messageIn(request, skillSightingSchema);
    await this.skills.takeSighting(serviceActor('evaluation', workspace_id, request.span), name);
    return {};
  }
}
