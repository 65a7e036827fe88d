import { isJsonObject, type Json, type JsonObject } from '@toolwarden/contracts';
import { type Sanitizer, sanitizeWith } from '@toolwarden/detectors';
import type { Allowance } from '@toolwarden/effects';
import type { CompiledPolicy, CompiledRule } from './compile';
import { redactingSize } from './conditions/costs';
import { type Reading, rereadCall } from './reading/read-call';
import { afford } from './too-much';

export interface Redaction {
  /** The first that found something. */
  rule: CompiledRule;
  arguments: JsonObject;
  /** Of the call that will run. Taking out a quote or a slash can make it quite another. */
  reading: Reading;
  text: (text: string) => string;
}

// A call is judged again for each run state that it meets, and redacting is the costly part.
const made = new WeakMap<Reading, { rules: CompiledRule[]; redaction: Redaction | undefined }>();

/** Undefined if the rules find nothing. */
export function redact(
  policy: CompiledPolicy,
  rules: CompiledRule[],
  reading: Reading,
  allowance: Allowance,
): Redaction | undefined {
  const sent = reading.call.arguments;
  afford(allowance, redactingSize(sent) * rules.reduce((sum, rule) => sum + rule.redactingFactor, 0));
  const earlier = made.get(reading);
  if (earlier?.rules.length === rules.length && earlier.rules.every((rule, place) => rule === rules[place]))
    return earlier.redaction;

  const sanitizers = rules.map(({ sanitizer }) => sanitizer as Sanitizer);
  const { value, firstToFind } = sanitizeWith(sanitizers, sent);
  const rule = rules[firstToFind];
  const redaction = rule && {
    rule,
    arguments: value,
    reading: rereadCall(policy.tools, reading, value, forClauses(sent, value) as JsonObject),
    text: (text: string) => sanitizeWith(sanitizers, text).value,
  };
  made.set(reading, { rules, redaction });
  return redaction;
}

/** A value that was redacted whole has nothing of the agent's left in it, so clauses still go by what was sent. */
function forClauses(sent: Json | undefined, redacted: Json): Json {
  if (sent === redacted || sent === undefined) return redacted;
  if (typeof redacted === 'string') return /^\[redacted:\w+]$/.test(redacted) ? sent : redacted;
  if (Array.isArray(redacted) && Array.isArray(sent))
    return redacted.map((item, place) => forClauses(sent[place], item));
  if (!isJsonObject(redacted) || !isJsonObject(sent)) return redacted;
  return Object.fromEntries(
    Object.entries(redacted).map(([key, item]) => [key, forClauses(sent[key], item)]),
  );
}
