import { visibleText } from '../../agent-text/pieces';
import { Notice } from '../../parts/notice';
import type { PolicySettings } from '../document/policy-document';
import { useAllPolicies } from '../requests';

export const UNJUDGED =
  'The workspace will have no default policy: every call of a key without a policy of its own is allowed.';

const isInForce = (policy?: Pick<PolicySettings, 'is_default' | 'enabled'>) =>
  !!policy?.is_default && policy.enabled;

/** What a save does beyond its rules, which is easy to miss in a diff. */
export function Consequences({ before, after }: { before?: PolicySettings; after: PolicySettings }) {
  const current = useAllPolicies().data?.find(({ is_default }) => is_default);
  const displaced = after.is_default && !before?.is_default ? current : undefined;
  const warnings = [
    displaced && `It takes the place of “${visibleText(displaced.name)}” as the default policy.`,
    (isInForce(before) || isInForce(displaced)) && !isInForce(after) && UNJUDGED,
    before?.enabled && !after.enabled && 'Keys that it is attached to go by the default policy instead.',
    after.shadow_mode &&
      (before ? !before.shadow_mode || displaced : displaced) &&
      'In shadow mode it will deny, hold and redact nothing.',
    before?.shadow_mode &&
      !after.shadow_mode &&
      'Shadow mode ends: from the next call, its verdicts are enforced.',
  ].filter((warning) => typeof warning === 'string');
  return (
    <>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      {!before && !after.is_default && (
        <Notice tone="info">It judges no call until it is made the default, or attached to a key.</Notice>
      )}
    </>
  );
}
