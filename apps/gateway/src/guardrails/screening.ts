import { type GuardrailEvent, isJsonObject, type Json, type Settings } from '@toolwarden/contracts';
import { Sanitizer, ValueRedactor } from '@toolwarden/detectors';
import { readJson, writeJson } from '../exact-json';
import { type Exemption, isBinary, isOpaqueToModels } from './exemptions';

type Finding = GuardrailEvent['findings'][number];

const SANITIZERS = (['secrets', 'pii'] as const).map(
  (guardrail) => [guardrail, new Sanitizer({ presets: [guardrail] })] as const,
);
const MARKER = /\[redacted:(\w+)]/g;

// Below these, the names are a tool's or a user's own, and so exempt nothing.
const DATA_FIELD = /^(?:input|arguments|variables|structuredContent|_meta)$/;

/** Looks through one request or result. Each method gives the very same value if it masked nothing. */
export class Screening {
  private readonly found = new Map<string, Finding>();
  private readonly values = new ValueRedactor({
    text: (text) => this.text(text),
    namedSecret: (kept) => kept,
  });

  constructor(private readonly guardrails: Settings['guardrails']) {}

  get findings(): Finding[] {
    return [...this.found.values()].filter(({ count }) => count > 0);
  }

  text(given: string): string {
    let text = given;
    for (const [guardrail, sanitizer] of SANITIZERS) {
      const action = this.guardrails[guardrail];
      const masked = action === 'off' ? text : sanitizer.redact(text);
      if (action === 'off' || masked === text) continue;
      this.tally(masked, guardrail, action, 1);
      this.tally(text, guardrail, action, -1);
      if (action === 'mask') text = masked;
    }
    return text;
  }

  data(value: Json): Json {
    return this.values.redact(value) as Json;
  }

  /** Messages, blocks or items, as a model API shapes them. */
  content(value: Json): Json {
    return this.walk(value, isOpaqueToModels);
  }

  /** As an MCP server shapes it. */
  result(value: Json): Json {
    return this.walk(value, isBinary);
  }

  private walk(value: Json, isExempt: Exemption): Json {
    if (Array.isArray(value)) {
      const items = value.map((item) => this.walk(item, isExempt));
      return items.every((item, index) => item === value[index]) ? value : items;
    }
    if (!isJsonObject(value)) return this.data(value);
    const fields = Object.entries(value).map(([name, given]): [string, Json] => {
      if (isExempt(value, name, given)) return [name, given];
      if (name === 'arguments' && typeof given === 'string') return [name, this.jsonText(given)];
      return [name, DATA_FIELD.test(name) ? this.data(given) : this.walk(given, isExempt)];
    });
    return fields.every(([name, screened]) => screened === value[name]) ? value : Object.fromEntries(fields);
  }

  /** Masking the text itself could take a quote along, or leave a marker where a number stood. */
  private jsonText(text: string): string {
    try {
      const value = readJson(text);
      const masked = this.data(value);
      return masked === value ? text : writeJson(masked);
    } catch {
      return this.text(text);
    }
  }

  /** The markers that were there before are taken off again. */
  private tally(
    text: string,
    guardrail: Finding['guardrail'],
    action: Finding['action'],
    step: number,
  ): void {
    for (const [, detector = ''] of text.matchAll(MARKER)) {
      const finding = this.found.get(guardrail + detector) ?? { guardrail, action, detector, count: 0 };
      finding.count += step;
      this.found.set(guardrail + detector, finding);
    }
  }
}
