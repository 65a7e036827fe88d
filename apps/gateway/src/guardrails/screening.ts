import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import {
  countValues,
  type GuardrailEvent,
  isJsonObject,
  type Json,
  LIMITS,
  type Settings,
} from '@toolwarden/contracts';
import { Sanitizer, ValueRedactor } from '@toolwarden/detectors';
import { LRUCache } from 'lru-cache';
import { readJson, writeJson } from '../exact-json';
import { type Exemption, isBinary, isOpaqueToModels } from './exemptions';

type Finding = GuardrailEvent['findings'][number];

const SANITIZERS = (['secrets', 'pii'] as const).map(
  (guardrail) => [guardrail, new Sanitizer({ presets: [guardrail] })] as const,
);
const MARKER = /\[redacted:(\w+)]/g;
// Below these, the names are a tool's or a user's own, and so exempt nothing.
const DATA_FIELD = /^(?:input|arguments|variables|structuredContent|_meta)$/;
const SLICE_MS = 10;
const FAILED_PARSES = 100;

/** An agent sends its whole conversation at each turn, and a hash is far quicker than the detectors. */
const clean = new LRUCache<string, true>({ max: 50_000 });
const REMEMBERED_LENGTH = 200;

/** Looks through one request or result. Each method gives the very same value if it masked nothing. */
export class Screening {
  private readonly found = new Map<string, Finding>();
  private readonly values = new ValueRedactor({
    text: (text) => this.text(text),
    namedSecret: (kept) => kept,
  });
  private readonly scope: string;
  private matches = 0;
  private failedParses = 0;
  private embeddedValues = 0;

  constructor(
    private readonly guardrails: Settings['guardrails'],
    workspaceId: string,
  ) {
    // By workspace, or the time that it takes would tell what another has sent.
    this.scope = `${workspaceId} ${guardrails.secrets} ${guardrails.pii} `;
  }

  get findings(): Finding[] {
    return [...this.found.values()];
  }

  data(value: Json): Json {
    return this.values.redact(value) as Json;
  }

  /** Messages, blocks or items, as a model API shapes them. Other requests go on in between. */
  async content(value: Json): Promise<Json> {
    if (!Array.isArray(value)) return this.walk(value, isOpaqueToModels);
    const items: Json[] = [];
    let since = performance.now();
    for (const item of value) {
      items.push(this.walk(item, isOpaqueToModels));
      if (performance.now() - since > SLICE_MS) since = await setImmediate().then(() => performance.now());
    }
    return unlessSame(value, items);
  }

  /** As an MCP server shapes it. */
  result(value: Json): Json {
    return this.walk(value, isBinary);
  }

  private walk(value: Json, isExempt: Exemption): Json {
    if (typeof value === 'string') return this.unlessKnownClean(value);
    if (Array.isArray(value))
      return unlessSame(
        value,
        value.map((item) => this.walk(item, isExempt)),
      );
    if (!isJsonObject(value)) return this.data(value);
    const fields = Object.entries(value).map(([name, given]): [string, Json] => {
      if (isExempt(value, name, given)) return [name, given];
      return [
        name,
        DATA_FIELD.test(name) && typeof given !== 'string' ? this.data(given) : this.walk(given, isExempt),
      ];
    });
    return fields.every(([name, screened]) => screened === value[name]) ? value : Object.fromEntries(fields);
  }

  private unlessKnownClean(text: string): string {
    if (text.length < REMEMBERED_LENGTH) return this.textOrJson(text);
    const [key, before] = [hash('sha256', this.scope + text, 'base64'), this.matches];
    if (clean.get(key)) return text;
    const screened = this.textOrJson(text);
    if (this.matches === before && this.parses) clean.set(key, true);
    return screened;
  }

  /** Past these, a text could cost far more than its length. */
  private get parses(): boolean {
    return this.failedParses < FAILED_PARSES && this.embeddedValues < LIMITS.modelRequestValues;
  }

  /** In JSON text an escape can hide a match, and a mask could take a quote along. */
  private textOrJson(text: string): string {
    if (!/^\s*[[{]/.test(text) || !/[\]}]$/.test(text.trimEnd())) return this.text(text);
    this.embeddedValues += countValues(text);
    try {
      if (!this.parses) return this.text(text);
      const value = readJson(text);
      const masked = this.data(value);
      return masked === value ? text : writeJson(masked);
    } catch {
      this.failedParses++;
      return this.text(text);
    }
  }

  private text(given: string): string {
    let text = given;
    for (const [guardrail, sanitizer] of SANITIZERS) {
      const action = this.guardrails[guardrail];
      const masked = action === 'off' ? text : sanitizer.redact(text);
      if (action === 'off' || masked === text) continue;
      for (const detector of newMarkers(text, masked)) {
        const finding = this.found.get(guardrail + detector) ?? { guardrail, action, detector, count: 0 };
        this.found.set(guardrail + detector, { ...finding, count: finding.count + 1 });
        this.matches++;
      }
      if (action === 'mask') text = masked;
    }
    return text;
  }
}

const unlessSame = (given: Json[], items: Json[]) =>
  items.every((item, index) => item === given[index]) ? given : items;

/** Never none, though a match may have swallowed a marker that was there before. */
function newMarkers(text: string, masked: string): string[] {
  const markersIn = (some: string) => [...some.matchAll(MARKER)].map(([, detector = '']) => detector);
  const earlier = new Map<string, number>();
  for (const detector of markersIn(text)) earlier.set(detector, (earlier.get(detector) ?? 0) + 1);
  const all = markersIn(masked);
  const added = all.filter((detector) => {
    const left = earlier.get(detector) ?? 0;
    earlier.set(detector, left - 1);
    return left <= 0;
  });
  return added.length > 0 ? added : all.slice(0, 1);
}
