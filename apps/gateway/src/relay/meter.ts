import { isJsonObject, type Json, type Outcome, type Price, type Tokens } from '@toolwarden/contracts';
import { counter } from '@toolwarden/telemetry';
import type { Caller } from '../callers/callers';
import type { Checkpoint } from '../callers/checkpoint';
import type { Admission } from './entrance';
import { BYTES_PER_TOKEN } from './streams/transcript';

const KINDS = ['input', 'output', 'cache_read', 'cache_write'] as const;

/** Leaves out images, files and sealed reasoning, whose base64 says little about their tokens. */
function textBytesOf(value: Json): number {
  if (typeof value === 'string') return Buffer.byteLength(value);
  if (Array.isArray(value)) return value.reduce<number>((sum, item) => sum + textBytesOf(item), 0);
  const fields = isJsonObject(value) ? Object.entries(value) : [];
  return fields.reduce((sum, [name, part]) => sum + (isEncoded(name, part) ? 0 : textBytesOf(part)), 0);
}

const isEncoded = (name: string, value: Json) =>
  typeof value === 'string' &&
  (/^(?:data|file_data|encrypted_content|signature|result)$/.test(name) || value.startsWith('data:')) &&
  !value.includes(' ');

function centsFor(tokens: Tokens, price: Price): number {
  const { input_cents_per_million: input, output_cents_per_million: output } = price;
  const {
    cache_read_cents_per_million: cache_read = input,
    cache_write_cents_per_million: cache_write = input,
  } = price;
  const rates = { input, output, cache_read, cache_write };
  return KINDS.reduce((sum, kind) => sum + tokens[kind] * rates[kind], 0) / 1e6;
}

/** Counts what one request to a model costs, and reports it as the request's outcome. */
export class Meter {
  private static tokenCounter: ReturnType<typeof counter> | undefined;
  /** Stands in if the provider never tells. A client that leaves early has still spent. */
  estimateOutput = (): number => 0;
  private readonly told: Partial<Tokens> = {};
  private readonly startedAt = performance.now();
  private readonly estimatedInput: number;
  private isClosed = false;

  constructor(
    private readonly checkpoint: Checkpoint,
    private readonly caller: Caller,
    private readonly admission: Admission,
    private readonly price: Price | undefined,
    request: Json,
  ) {
    this.estimatedInput = Math.ceil(textBytesOf(request) / BYTES_PER_TOKEN);
  }

  note(usage: Partial<Tokens> | undefined): void {
    Object.assign(this.told, usage);
  }

  /** Only the first counts. `isFree` if the model was never reached, or refused the request. */
  async close(error_kind?: Outcome['error_kind'], isFree = false): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    const tokens = isFree ? undefined : this.count();
    const outcome = {
      decision_id: this.admission.decision.decision_id,
      outcome: error_kind ? 'error' : 'ok',
      error_kind,
      cost_cents: tokens && this.price && centsFor(tokens, this.price),
      duration_ms: Math.round(performance.now() - this.startedAt),
      tokens,
    } as const;
    // The end of the reply waits for it only where the run's next request must see the cost.
    if (this.admission.keepsSpend && outcome.cost_cents) await this.checkpoint.report(this.caller, outcome);
    else await this.checkpoint.reportSoon(this.caller, outcome);
  }

  private count(): Tokens {
    const { input, output, cache_read = 0, cache_write = 0 } = this.told;
    const tokens: Tokens = {
      input: input ?? this.estimatedInput,
      output: output ?? this.estimateOutput(),
      cache_read,
      cache_write,
      estimated: input === undefined || output === undefined || undefined,
    };
    Meter.tokenCounter ??= counter('toolwarden.relay.tokens', 'Tokens of the requests that were relayed');
    for (const kind of KINDS) if (tokens[kind] > 0) Meter.tokenCounter.record(tokens[kind], { kind });
    this.caller.span.setAttributes({
      'gen_ai.usage.input_tokens': tokens.input + cache_read + cache_write,
      'gen_ai.usage.output_tokens': tokens.output,
    });
    return tokens;
  }
}
