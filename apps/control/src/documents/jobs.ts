// All that takes as long as a member's document is large. Each runs here or on the side thread alike.
import {
  type Call,
  check,
  countsImportSchema,
  decodeText,
  demoRunsSchema,
  fieldName,
  isJsonObject,
  type Json,
  LIMITS,
  newSkillSchema,
  parseJson,
  type Problem,
  Refusal,
  refuseManyValues,
  rescanSchema,
  validate,
} from '@toolwarden/contracts';
import {
  backtestRequestSchema,
  type BindingSkill,
  compileDraft,
  decide,
  type Judgement,
  lint,
  type LintReport,
  type Policy,
  policySchema,
  readPolicyFile,
  ruleChangeSchema,
  suggestionRequestSchema,
  toPolicy,
  type Trial,
  trialSchema,
} from '@toolwarden/policy';
import type { z } from 'zod';
import { refuseOversizedPolicy, refuseManyRules } from './policy-size';

/** A schema cannot pass between threads, so its place in this list does. */
export const DOCUMENT_SCHEMAS: z.ZodType[] = [
  backtestRequestSchema,
  countsImportSchema,
  demoRunsSchema,
  newSkillSchema,
  rescanSchema,
  ruleChangeSchema,
  suggestionRequestSchema,
  trialSchema,
];

// In larger JSON an error is named by its field alone, since finding its line takes seconds.
const LOCATED_BYTES = 2 ** 20;

function jsonIn(bytes: Uint8Array): Json {
  const text = decodeText(bytes) || '{}';
  refuseManyValues(text, LIMITS.documentValues);
  return parseJson(text);
}

export const JOBS = {
  body({ bytes, schemaIndex }: { bytes: Uint8Array; schemaIndex: number }): unknown {
    const schema = DOCUMENT_SCHEMAS[schemaIndex];
    if (!schema) throw new Error('add the schema of this route to DOCUMENT_SCHEMAS');
    const json = jsonIn(bytes);
    if (isJsonObject(json)) refuseManyRules(json.policy);
    return validate(schema, json);
  },

  policy({ bytes, isYaml }: { bytes: Uint8Array; isYaml: boolean }): Policy {
    if (!isYaml) {
      const json = jsonIn(bytes);
      refuseManyRules(json);
      if (bytes.length > LOCATED_BYTES) return toPolicy(validate(policySchema, json));
      const checked = check(policySchema, json);
      if (checked.ok) return toPolicy(checked.value);
    }
    // JSON is YAML too: the slower reader is the one that gives each error its line and column.
    const { policy } = readPolicyFile(bytes, refuseManyRules);
    refuseOversizedPolicy(policy);
    return policy;
  },

  lint(bytes: Uint8Array): LintReport {
    try {
      const file = readPolicyFile(bytes);
      refuseOversizedPolicy(file.policy);
      return { policy: file.policy, errors: [], warnings: file.warnings() };
    } catch (error) {
      if (!(error instanceof Refusal && error.problems)) throw error;
      return { policy: null, errors: error.problems, warnings: [] };
    }
  },

  warnings: (policy: Policy): Problem[] =>
    lint(policy).map(({ path, message }) => ({ field: fieldName(path), message })),

  tryDraft({
    draft,
    call,
    skill,
    subject,
    resolves_to,
  }: DraftTrial): Pick<Judgement, 'ruling' | 'explanation'> {
    const circumstances = { addressesOf: () => resolves_to, skill };
    const { ruling, explanation } = decide(compileDraft(draft), call, subject, circumstances);
    return { ruling, explanation };
  },
};

interface DraftTrial extends Pick<Trial, 'subject' | 'resolves_to'> {
  draft: Policy;
  call: Call;
  skill: BindingSkill | undefined;
}

export type JobName = keyof typeof JOBS;
export interface Job {
  name: JobName;
  input: unknown;
}

export const runJob = ({ name, input }: Job): unknown => (JOBS[name] as (input: unknown) => unknown)(input);
