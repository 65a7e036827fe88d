import { Controller } from '@nestjs/common';
import {
  type Autonomy,
  type AutonomyChoice,
  autonomyChoiceSchema,
  autonomySchema,
} from '@toolwarden/contracts';
import { PathId, Route, ValidBody } from '@toolwarden/service';
import { Acting, type Actor } from '../access/actor';
import { AutonomyStore } from './autonomy-store';

const AUTONOMY = { path: '/api/workspace/firewall/autonomy', response: autonomySchema };

@Controller()
export class AutonomyController {
  constructor(private readonly autonomy: AutonomyStore) {}

  @Route({ ...AUTONOMY, method: 'GET', caller: 'viewer', summary: 'Read the autonomy level' })
  get(@Acting() actor: Actor): Promise<Autonomy> {
    return this.autonomy.get(actor.workspaceId);
  }

  @Route({
    ...AUTONOMY,
    method: 'POST',
    caller: 'developer',
    summary: "Make a level's policy the default, and set its guardrails",
    body: autonomyChoiceSchema,
  })
  apply(@Acting() actor: Actor, @ValidBody() { level }: AutonomyChoice): Promise<Autonomy> {
    return this.autonomy.apply(actor, level);
  }

  @Route({
    ...AUTONOMY,
    method: 'POST',
    path: `${AUTONOMY.path}/undo/:audit_id`,
    caller: 'developer',
    summary: 'Go back to what was before a change of level, or hear what has changed since',
  })
  undo(@Acting() actor: Actor, @PathId('audit_id') auditId: string): Promise<Autonomy> {
    return this.autonomy.undo(actor, auditId);
  }
}
