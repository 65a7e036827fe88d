import { Injectable } from '@nestjs/common';
import type { KeyContext } from '@toolwarden/configuration';
import { type Call, LIMITS, Refusal, type Stage } from '@toolwarden/contracts';
import { Turns } from '@toolwarden/overload';
import { decide, type Judgement, type RunState } from '@toolwarden/policy';
import { NameResolver, Names } from './name-resolver';
import { halted, withheld } from './outright';
import { Rulebooks } from './rulebooks';

export interface Hearing {
  /** As for a run that has done nothing yet. It stands unless it has `run`. */
  first: Judgement;
  judge: (state: RunState) => Judgement;
  /** A skill that the call names and the registry lacks. */
  unknownSkill?: string | undefined;
}

interface Occasion {
  /** To share lookups among several calls. */
  names?: Names;
  offeredOn?: Stage;
  whyWithheld?: string | undefined;
  isUnpriced?: boolean;
}

const final = (first: Judgement): Hearing => ({ first, judge: () => first });

/** Gathers what `decide` needs, but for run state: the policy, halts, skills and addresses. */
@Injectable()
export class Judges {
  constructor(
    private readonly rulebooks: Rulebooks,
    private readonly resolver: NameResolver,
    private readonly turns: Turns,
  ) {}

  async mayHold(key: KeyContext): Promise<boolean> {
    const { policy, registry } = this.rulebooks.cached(key) ?? (await this.rulebooks.load(key));
    return !!policy?.holds.length || registry.hasQuarantine;
  }

  async hear(key: KeyContext, stated: Call, occasion: Occasion = {}): Promise<Hearing> {
    const { names = new Names(this.resolver), offeredOn, whyWithheld, isUnpriced } = occasion;
    const { policy, registry, halts } = this.rulebooks.cached(key) ?? (await this.rulebooks.load(key));
    if (key.exception && !policy)
      throw new Refusal('forbidden', "the exception key's own policy is disabled");
    const { call, skill, unknown } = registry.attribute(stated, key.settings.quarantine_new_skills);
    const halt = halts.stopping(key.subject, call);
    if (halt) return final(halted(halt, policy, call));
    if (whyWithheld) return final(withheld(whyWithheld, policy, call));

    const { addressesOf } = names;
    let first = decide(policy, call, key.subject, { addressesOf, skill, offeredOn, isUnpriced });
    const { reading } = first;
    const judge = (state: RunState) =>
      decide(policy, call, key.subject, {
        state,
        now: Date.now(),
        addressesOf,
        skill,
        offeredOn,
        isUnpriced,
        reading,
      });
    while (names.areWanted) {
      await names.lookUp();
      await this.turns.take(key.workspace_id);
      first = judge({});
    }
    return { first, judge, unknownSkill: registry.size < LIMITS.sightedSkills ? unknown : undefined };
  }
}
