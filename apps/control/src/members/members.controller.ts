import { Controller } from '@nestjs/common';
import {
  type IssuedMember,
  issuedMemberSchema,
  type Member,
  type MemberChange,
  memberChangeSchema,
  memberSchema,
  type NewMember,
  newMemberSchema,
  type Page,
  type PageQuery,
  pageQuerySchema,
  pageSchema,
} from '@toolwarden/contracts';
import { PathId, Route, ValidBody, ValidQuery } from '@toolwarden/service';
import { Acting, type Actor } from '../access/actor';
import { MemberStore } from './member-store';

const ALL = '/api/workspace/members';
const ONE = `${ALL}/:id`;

@Controller()
export class MembersController {
  constructor(private readonly members: MemberStore) {}

  @Route({
    method: 'GET',
    path: ALL,
    caller: 'admin',
    summary: 'List the members',
    query: pageQuerySchema,
    response: pageSchema(memberSchema),
  })
  list(@Acting() actor: Actor, @ValidQuery() query: PageQuery): Promise<Page<Member>> {
    return this.members.list(actor.workspaceId, query);
  }

  @Route({
    method: 'POST',
    path: ALL,
    caller: 'admin',
    summary: 'Add a member',
    status: 201,
    body: newMemberSchema,
    response: issuedMemberSchema,
  })
  add(@Acting() actor: Actor, @ValidBody() member: NewMember): Promise<IssuedMember> {
    return this.members.add(actor, member);
  }

  @Route({
    method: 'PATCH',
    path: ONE,
    caller: 'admin',
    summary: "Change a member's role",
    body: memberChangeSchema,
    response: memberSchema,
  })
  setRole(
    @Acting() actor: Actor,
    @PathId() id: string,
    @ValidBody() { role }: MemberChange,
  ): Promise<Member> {
    return this.members.setRole(actor, id, role);
  }

  @Route({ method: 'DELETE', path: ONE, caller: 'admin', summary: 'Remove a member', status: 204 })
  remove(@Acting() actor: Actor, @PathId() id: string): Promise<void> {
    return this.members.remove(actor, id);
  }
}
