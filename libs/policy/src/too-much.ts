import { type Call, Refusal } from '@toolwarden/contracts';
import type { Action, Allowance } from '@toolwarden/effects';
import type { CompiledPolicy } from './compile';

/** Takes the steps, or refuses the call. */
export function afford(allowance: Allowance, steps: number): void {
  if (!allowance.pay(steps))
    throw new Refusal(
      'too_large',
      'the call is too much work to judge by this policy; split it into smaller calls',
    );
}

/**
 * For a call that is not denied. Padding must not carry a command past the rule that would stop it, so a
 * text that was read only in part goes on only where no rule could have told the difference.
 */
export function refuseIfUnread(policy: CompiledPolicy, call: Call, actions: Action[]): void {
  if (policy.shadowMode || !actions.some(({ isUnread }) => isUnread)) return;
  const looksAtActions =
    policy.afterDenial !== 'none' ||
    policy.sequences.length > 0 ||
    policy.rules
      .matching(call.tool_name)
      .some(({ conditions }) => conditions.some(({ isOnAction }) => isOnAction));
  if (looksAtActions)
    throw new Refusal(
      'too_large',
      'the call is too long or too intricate to read to its end; split it into smaller calls',
    );
}
