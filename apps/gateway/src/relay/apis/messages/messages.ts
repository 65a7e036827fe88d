import { isJsonObject, type JsonObject, type Tokens } from '@toolwarden/contracts';
import { frameOf, typeOf } from '../../streams/frames';
import type { ModelApi } from '../model-api';
import { asCount, asObject, asText, objectsIn } from '../shapes';
import { BlockJudge } from './blocks';
import { afterStripping, offersIn } from './offers';
import { MessagesSieve } from './sieve';

const COUNTS = {
  input: 'input_tokens',
  output: 'output_tokens',
  cache_read: 'cache_read_input_tokens',
  cache_write: 'cache_creation_input_tokens',
};

/** Only the counts that it has. The totals leave out some iterations, such as a compaction. */
function tokensOf(usage: JsonObject): Partial<Tokens> {
  const iterations = Array.isArray(usage.iterations) ? usage.iterations.filter(isJsonObject) : [];
  const sumOf = (field: string) => iterations.reduce((sum, each) => sum + asCount(each[field]), 0);
  return Object.fromEntries(
    Object.entries(COUNTS)
      .filter(([, field]) => typeof usage[field] === 'number')
      .map(([name, field]) => [name, Math.max(asCount(usage[field]), sumOf(field))]),
  );
}

/** Anthropic's messages. */
export const MESSAGES: ModelApi = {
  provider: 'anthropic',
  path: '/v1/messages',
  textFields: ['system', 'messages', 'tools', 'output_config', 'output_format'],
  offersIn,
  afterStripping,

  threadOf: ({ thread }) => ({
    continues: asText(asObject(thread)?.previous_message_id) || undefined,
    isKept: !!thread,
  }),

  mend(request, owed) {
    const [first] = objectsIn(request, 'messages');
    if (!first || owed.length === 0) return false;
    const { content = [] } = first;
    first.content = [...owed, ...(Array.isArray(content) ? content : [{ type: 'text', text: content }])];
    return true;
  },

  filter: (reply, umpire) => new BlockJudge(umpire).filter(reply),
  sieve: (umpire, emit) => new MessagesSieve(umpire, emit),

  usageIn({ type, message, usage }) {
    if (type !== 'message_start') return isJsonObject(usage) ? tokensOf(usage) : undefined;
    // The output has only begun.
    const { output: _first, ...input } = tokensOf(asObject(asObject(message)?.usage) ?? {});
    return input;
  },

  textIn({ index, delta }) {
    const owner = asObject(delta);
    const field = owner?.type === 'text_delta' ? 'text' : owner?.type === 'thinking_delta' && 'thinking';
    return owner && field ? { owner, field, strand: JSON.stringify([index, field]) } : undefined;
  },

  endingOf(frame) {
    const type = typeOf(frame);
    return type === 'message_stop' ? 'whole' : type === 'error' ? 'failed' : undefined;
  },
  errorEvent: (body) => frameOf(body, 'error'),
  keepAlive: frameOf({ type: 'ping' }, 'ping'),
};
