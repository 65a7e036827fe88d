import type { Call } from '@toolwarden/contracts';
import { type Action, Allowance } from '@toolwarden/effects';
import type { CompiledPolicy, CompiledRule } from './compile';
import type { Scene } from './conditions/conditions';
import { readCall } from './reading/read-call';
import { RunView } from './run-state/run-view';

/**
 * The first rule that was written with such a tool in mind. It must be able to decide, and either name the tool,
 * take every call, or look at what this tool is known to do. One that searches all tools' arguments covers none.
 */
export function coveringRule(
  policy: CompiledPolicy,
  tool: Pick<Call, 'tool_name' | 'stage' | 'skill_name'>,
  subject: string | undefined,
): CompiledRule['reference'] | undefined {
  const reading = readCall(policy.tools, { ...tool, stage: 'inbound', arguments: {} });
  const { call, readers } = reading;
  const scene: Scene = {
    call,
    subject,
    readers,
    run: new RunView(policy, reading, subject, {}, 0),
    addressesOf: () => undefined,
    allowance: new Allowance(Infinity),
    offeredOn: tool.stage === 'inbound' ? undefined : tool.stage,
  };
  const action = reading.actions[0] as Action;
  const goesToHosts =
    tool.stage === 'egress' || readers.some(({ form }) => form === 'url' || form === 'shell');

  return policy.rules.matching(tool.tool_name).find(({ verdict, goesOn, namesTools, conditions }) => {
    if (verdict === 'cap_cost' || goesOn) return false;
    const open = conditions.filter((condition) => condition.awaitsCall(scene, action));
    if (conditions.some((condition) => !open.includes(condition) && !condition.test(scene, action)))
      return false;
    const isOnItsActions = open.some(
      ({ basis }) => basis === 'command_glob' || basis === 'effects' || (basis === 'egress' && goesToHosts),
    );
    return namesTools || isOnItsActions || open.every(({ basis }) => basis === 'stage');
  })?.reference;
}
