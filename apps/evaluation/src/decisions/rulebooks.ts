import { Injectable } from '@nestjs/common';
import {
  HaltReader,
  type Halts,
  type KeyContext,
  NO_HALTS,
  PolicyCache,
  SkillReader,
  type SkillRegistry,
} from '@toolwarden/configuration';
import { Refusal } from '@toolwarden/contracts';
import { Turns } from '@toolwarden/overload';
import type { CompiledPolicy } from '@toolwarden/policy';

/** All that a key's calls are judged by. */
export interface Rulebook {
  policy: CompiledPolicy | undefined;
  registry: SkillRegistry;
  halts: Halts;
}

@Injectable()
export class Rulebooks {
  constructor(
    private readonly policies: PolicyCache,
    private readonly skills: SkillReader,
    private readonly halts: HaltReader,
    private readonly turns: Turns,
  ) {}

  cached(key: KeyContext): Rulebook | undefined {
    const policy = key.policy_revision === null ? undefined : this.policies.cached(key.policy_revision);
    const registry = this.skills.cached(key);
    const halts = key.has_halts ? this.halts.cached(key) : NO_HALTS;
    return registry && halts && (policy || key.policy_revision === null)
      ? { policy, registry, halts }
      : undefined;
  }

  async load(key: KeyContext): Promise<Rulebook> {
    if (key.stale)
      throw new Refusal('unavailable', 'PostgreSQL does not answer, and this replica lacks the policy');
    const [policy, registry, halts] = await Promise.all([
      this.policies.get(key.policy_revision),
      this.skills.at(key),
      key.has_halts ? this.halts.at(key) : NO_HALTS,
    ]);
    // All the calls that waited for the read would otherwise be judged in one go.
    await this.turns.take(key.workspace_id);
    return { policy, registry, halts };
  }
}
