import { toCall, validate } from '@toolwarden/contracts';
import { prepareEffects } from '@toolwarden/effects';
import { compileDraft, policySchema, Runs, toPolicy } from '@toolwarden/policy';

beforeAll(prepareEffects);

export const bash = (command: unknown, fields: object = {}) => ({
  tool_name: 'bash',
  arguments: { command },
  ...fields,
});

/** Decides calls in turn, as one run unless they say otherwise. Rules are labelled r0, r1 and so on. */
export function judging(rules: object[], settings: object = {}) {
  const labelled = rules.map((rule, index) => ({ label: `r${index}`, ...rule }));
  const document = { name: 'p', default_verdict: 'allow', rules: labelled, ...settings };
  const runs = new Runs(compileDraft(toPolicy(validate(policySchema, document))));
  return ({ subject = 'agent', at, outcome, resolves_to, ...call }: any) => {
    const { ruling, ...rest } = runs.decide({
      call: toCall({ tool_name: 't', run_id: 'run', ...call }),
      subject,
      at,
      outcome,
      resolves_to,
    });
    return { ...ruling, ...rest };
  };
}
