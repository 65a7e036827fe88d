import type { Policy } from '@toolwarden/policy';
import { printable } from '@toolwarden/text';
import { structuredPatch } from 'diff';
import { stringify } from 'yaml';

const DIFF_TIMEOUT_MS = 5_000;

/** The policy as a file. Rule ids are left out: the order of the rules says the same. */
export function policyLines({
  version,
  name,
  enabled,
  is_default,
  default_verdict,
  shadow_mode,
  after_denial,
  state_scope,
  tools,
  rules,
}: Policy): string[] {
  const written = rules.map(({ id: _id, priority, ...rule }) =>
    priority === 100 ? rule : { ...rule, priority },
  );
  const file = {
    version,
    name,
    enabled,
    is_default,
    default_verdict,
    shadow_mode,
    ...(after_denial !== 'none' && { after_denial }),
    ...(state_scope !== 'run' && { state_scope }),
    ...(tools.length > 0 && { tools }),
    rules: written,
  };
  // The escapes that a terminal gets mean the same character only between double quotes.
  const needsEscapes =
    JSON.stringify(file) !== printable(JSON.stringify(file)) || /\\[bfnrtu]/.test(JSON.stringify(file));
  const quoting = needsEscapes
    ? ({ defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN', doubleQuotedAsJSON: true } as const)
    : {};
  return stringify(file, { lineWidth: 0, ...quoting })
    .trimEnd()
    .split('\n');
}

/** Empty when the two are the same. */
export function policyDiff(before: Policy | undefined, after: Policy): string[] {
  const text = (policy: Policy | undefined) => (policy ? `${policyLines(policy).join('\n')}\n` : '');
  const patch = structuredPatch('', '', text(before), text(after), '', '', {
    context: 3,
    timeout: DIFF_TIMEOUT_MS,
  });
  if (!patch)
    return [`Too much differs to show: ${before?.rules.length ?? 0} rules become ${after.rules.length}.`];
  return patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]);
}
