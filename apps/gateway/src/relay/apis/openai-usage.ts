import type { Json, Tokens } from '@toolwarden/contracts';
import { asCount, asObject } from './shapes';

/** OpenAI counts cached tokens among the input. Its two APIs differ only in what they call the two sides. */
export function openAiUsage(given: Json | undefined, input: string, output: string): Tokens | undefined {
  const usage = asObject(given);
  if (typeof usage?.[input] !== 'number') return undefined;
  const details = asObject(usage[`${input}_details`]);
  const [cache_read, cache_write] = [asCount(details?.cached_tokens), asCount(details?.cache_write_tokens)];
  const uncached = Math.max(0, asCount(usage[input]) - cache_read - cache_write);
  // Some providers count reasoning only in the total.
  const produced = Math.max(asCount(usage[output]), asCount(usage.total_tokens) - asCount(usage[input]));
  return { input: uncached, output: produced, cache_read, cache_write };
}
