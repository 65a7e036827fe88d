import { Injectable } from '@nestjs/common';
import { PolicyCache, SkillReader } from '@toolwarden/configuration';
import {
  type DiscoveredTool,
  type DiscoveryQuery,
  idSchema,
  LIMITS,
  type Page,
  Refusal,
  type SeenTool,
} from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { type CompiledPolicy, coveringRule } from '@toolwarden/policy';
import { Any, IsNull } from 'typeorm';
import type { Actor } from '../access/actor';
import { ServiceClient } from '../service-client';
import { keys, policies } from '../tables';

interface User {
  subject: string | undefined;
  policy: CompiledPolicy | undefined;
}

type PolicyOf = (attached?: string | null) => Promise<CompiledPolicy | undefined>;

// With a status, a page may end before its limit, and still have a cursor.
const MOST_EXAMINED = 5 * LIMITS.pageItems;

/** Compares the tools on record with the policies that would judge them now. */
@Injectable()
export class Discovery {
  constructor(
    private readonly audit: ServiceClient,
    private readonly database: Database,
    private readonly compiled: PolicyCache,
    private readonly skills: SkillReader,
  ) {}

  async page(actor: Actor, { status, policy_id, ...query }: DiscoveryQuery): Promise<Page<DiscoveredTool>> {
    const policyOf = await this.policiesInForce(actor.workspaceId, policy_id);
    const items: DiscoveredTool[] = [];
    let cursor: string | null | undefined = query.cursor;
    for (let examined = 0; cursor !== null && items.length < query.limit && examined < MOST_EXAMINED;) {
      const limit = query.limit - items.length;
      const seen: Page<SeenTool> = await this.audit.read('internal.events.tools', actor, {
        ...query,
        cursor,
        limit,
      });
      const marked = await this.mark(actor.workspaceId, seen.items, policyOf);
      items.push(...marked.filter((tool) => (status ?? tool.status) === tool.status));
      [cursor, examined] = [seen.next_cursor, examined + Math.max(limit, 25)];
    }
    return { items, next_cursor: cursor ?? null };
  }

  /** Gives the policy that judges a key, by the id of the key's own. `policyId` names one for all. */
  private async policiesInForce(workspace_id: string, policyId: string | undefined): Promise<PolicyOf> {
    const saved = await this.database.manager.findBy(policies, { workspace_id });
    const chosen = saved.find(({ id }) => id === policyId);
    if (policyId && !chosen) throw new Refusal('not_found', 'policy_id: no such policy');
    const enabled = saved.filter((policy) => policy.enabled);
    return (attached) => {
      const own =
        chosen ?? enabled.find(({ id }) => id === attached) ?? enabled.find(({ is_default }) => is_default);
      return this.compiled.get(own?.revision ?? null);
    };
  }

  private async mark(workspace_id: string, tools: SeenTool[], policyOf: PolicyOf): Promise<DiscoveredTool[]> {
    const { manager } = this.database;
    const ids = [...new Set(tools.flatMap(({ key_ids }) => key_ids))].filter(
      (id) => idSchema.safeParse(id).success,
    );
    const users = new Map<string, User>();
    for (const key of await manager.findBy(keys, {
      workspace_id,
      id: Any(ids),
      revoked_at: IsNull(),
      exception: IsNull(),
    }))
      users.set(key.id, { subject: key.subject, policy: await policyOf(key.firewall_policy_id) });
    const [fallback, registry] = await Promise.all([policyOf(), this.skills.read(workspace_id)]);

    return tools.map((tool) => {
      const { tool_name, key_ids, subjects } = tool;
      const live = key_ids.flatMap((id) => users.get(id) ?? []);
      // Once a tool is called, how it is advertised no longer matters.
      const stages = tool.calls > 0 ? tool.stages.filter((stage) => stage !== 'inbound') : tool.stages;
      const found = (
        live.length > 0 ? live : subjects.map((subject) => ({ subject, policy: fallback }))
      ).flatMap(({ subject, policy }) =>
        stages.map((stage) => {
          const { call } = registry.attribute({ tool_name, stage, arguments: {} }, false);
          const rule = policy && coveringRule(policy, call, subject);
          return rule && { policy: policy.reference.name, label: rule.label };
        }),
      );
      const rules = new Map(found.flatMap((rule) => (rule ? [[JSON.stringify(rule), rule]] : [])));
      return { ...tool, status: found.every(Boolean) ? 'covered' : 'gap', rules: [...rules.values()] };
    });
  }
}
