import { Injectable } from '@nestjs/common';
import { HaltReader, type KeyContext, PolicyCache } from '@toolwarden/configuration';
import { type Call, Refusal } from '@toolwarden/contracts';
import { decide, type Judgement, type RunState } from '@toolwarden/policy';
import { halted } from './halted';
import { NameResolver, Names } from './name-resolver';

export interface Hearing {
  /** As for a run that has done nothing yet. It stands unless it has `run`. */
  first: Judgement;
  judge: (state: RunState) => Judgement;
}

/** Gathers what `decide` needs, but for run state: the policy, halts and addresses. */
@Injectable()
export class Judges {
  constructor(
    private readonly policies: PolicyCache,
    private readonly halts: HaltReader,
    private readonly resolver: NameResolver,
  ) {}

  async hear(key: KeyContext, call: Call, names = new Names(this.resolver)): Promise<Hearing> {
    const policy = await this.policies.get(key.policy_revision);
    if (key.exception && !policy)
      throw new Refusal('forbidden', "the exception key's own policy is disabled");
    const halt = key.has_halts ? await this.halts.stopping(key, call) : undefined;
    if (halt) {
      const first = halted(halt, policy, call);
      return { first, judge: () => first };
    }

    const { addressesOf } = names;
    let first = decide(policy, call, key.subject, { addressesOf });
    const { reading } = first;
    const judge = (state: RunState) =>
      decide(policy, call, key.subject, { state, now: Date.now(), addressesOf, reading });
    while (names.areWanted) {
      await names.lookUp();
      first = judge({});
    }
    return { first, judge };
  }
}
