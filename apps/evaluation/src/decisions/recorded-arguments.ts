import { type DecisionEvent, isJsonObject, type Json, type JsonObject, LIMITS } from '@toolwarden/contracts';
import { redactValue } from '@toolwarden/detectors';

type Recorded = Required<Pick<DecisionEvent, 'arguments' | 'arguments_redacted' | 'arguments_truncated'>>;

const TEXT_LENGTHS = [3_072, 2_048, 1_024, 512, 256, 128, 64, 32, 16, 8, 4];

/** Redacts before it cuts, since half a secret would no longer be recognised. */
export function recordedArguments(original: JsonObject): Recorded {
  const { value, changed } = redactValue(original);
  const whole = value as JsonObject;
  if (fits(whole)) return { arguments: whole, arguments_redacted: changed, arguments_truncated: false };
  return { arguments: largestFitting(whole), arguments_redacted: changed, arguments_truncated: true };
}

const fits = (value: Json) => Buffer.byteLength(JSON.stringify(value)) <= LIMITS.recordedArgumentBytes;

/** Shortens the long parts, so that a short `path` survives beside a huge `content`. */
function largestFitting(whole: JsonObject): JsonObject {
  let candidate = whole;
  for (const length of TEXT_LENGTHS) {
    candidate = shorten(candidate, length) as JsonObject;
    if (fits(candidate)) return candidate;
  }
  return {};
}

function shorten(value: Json, length: number): Json {
  const cut = (text: string) => (text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text);
  if (typeof value === 'string') return cut(value);
  if (Array.isArray(value)) return value.slice(0, length / 4).map((item) => shorten(item, length));
  if (!isJsonObject(value)) return value;
  const members = Object.entries(value).slice(0, length / 2);
  return Object.fromEntries(members.map(([name, member]) => [cut(name), shorten(member, length)]));
}
