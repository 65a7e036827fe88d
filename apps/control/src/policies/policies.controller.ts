import { Controller, Res } from '@nestjs/common';
import { type Page, type PageQuery, pageQuerySchema, pageSchema } from '@toolwarden/contracts';
import {
  type ListedPolicy,
  listedPolicySchema,
  type Policy,
  type PolicyQuery,
  policyQuerySchema,
  policySchema,
  type Revision,
  revisionSchema,
  type RevisionSummary,
  revisionSummarySchema,
  type SavedPolicy,
  savedPolicySchema,
  type StoredPolicy,
  storedPolicySchema,
} from '@toolwarden/policy';
import { PathId, Route, ValidQuery } from '@toolwarden/service';
import type { FastifyReply } from 'fastify';
import { Acting, type Actor } from '../access/actor';
import { tagged } from '../access/preconditions';
import { LARGE_BODY } from '../documents/document-body';
import { PolicyBody } from './policy-body';
import { PolicyStore } from './policy-store';

const ALL = '/api/workspace/firewall/policies';
const ONE = `${ALL}/:id`;
const REVISION = `${ONE}/revisions/:revision`;
const Reply = () => Res({ passthrough: true });

@Controller()
export class PoliciesController {
  constructor(private readonly policies: PolicyStore) {}

  @Route({
    method: 'GET',
    path: ALL,
    caller: 'viewer',
    summary: 'List the policies, without their rules',
    query: policyQuerySchema,
    response: pageSchema(listedPolicySchema),
  })
  list(@Acting() actor: Actor, @ValidQuery() query: PolicyQuery): Promise<Page<ListedPolicy>> {
    return this.policies.list(actor.workspaceId, query);
  }

  @Route({
    method: 'POST',
    path: ALL,
    caller: 'developer',
    summary: 'Create a policy',
    status: 201,
    body: policySchema,
    ...LARGE_BODY,
    response: savedPolicySchema,
  })
  create(
    @Acting() actor: Actor,
    @PolicyBody() policy: Policy,
    @Reply() reply: FastifyReply,
  ): Promise<SavedPolicy> {
    return tagged(reply, this.policies.create(actor, policy));
  }

  @Route({
    method: 'GET',
    path: ONE,
    caller: 'viewer',
    summary: 'Read a policy',
    response: storedPolicySchema,
  })
  get(@Acting() actor: Actor, @PathId() id: string, @Reply() reply: FastifyReply): Promise<StoredPolicy> {
    return tagged(reply, this.policies.get(actor.workspaceId, id));
  }

  @Route({
    method: 'PUT',
    path: ONE,
    caller: 'developer',
    summary: 'Replace a policy',
    conditional: true,
    body: policySchema,
    ...LARGE_BODY,
    response: savedPolicySchema,
  })
  replace(
    @Acting() actor: Actor,
    @PathId() id: string,
    @PolicyBody() policy: Policy,
    @Reply() reply: FastifyReply,
  ): Promise<SavedPolicy> {
    return tagged(reply, this.policies.replace(actor, id, policy));
  }

  @Route({
    method: 'DELETE',
    path: ONE,
    caller: 'developer',
    summary: 'Delete a policy that no key uses',
    conditional: true,
    status: 204,
  })
  remove(@Acting() actor: Actor, @PathId() id: string): Promise<void> {
    return this.policies.remove(actor, id);
  }

  @Route({
    method: 'GET',
    path: `${ONE}/revisions`,
    caller: 'viewer',
    summary: "List a policy's revisions, newest first",
    query: pageQuerySchema,
    response: pageSchema(revisionSummarySchema),
  })
  listRevisions(
    @Acting() actor: Actor,
    @PathId() id: string,
    @ValidQuery() query: PageQuery,
  ): Promise<Page<RevisionSummary>> {
    return this.policies.listRevisions(actor.workspaceId, id, query);
  }

  @Route({
    method: 'GET',
    path: REVISION,
    caller: 'viewer',
    summary: 'Read a revision',
    response: revisionSchema,
  })
  getRevision(
    @Acting() actor: Actor,
    @PathId() id: string,
    @PathId('revision') revision: string,
  ): Promise<Revision> {
    return this.policies.getRevision(actor.workspaceId, id, revision);
  }

  @Route({
    method: 'POST',
    path: `${REVISION}/restore`,
    caller: 'developer',
    summary: 'Save an earlier revision as the newest',
    conditional: true,
    response: savedPolicySchema,
  })
  restore(
    @Acting() actor: Actor,
    @PathId() id: string,
    @PathId('revision') revision: string,
    @Reply() reply: FastifyReply,
  ): Promise<SavedPolicy> {
    return tagged(reply, this.policies.restore(actor, id, revision));
  }
}
