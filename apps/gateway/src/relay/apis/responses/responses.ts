import { invalidRequest, type Json, type JsonObject } from '@toolwarden/contracts';
import { namedFrameOf, typeOf } from '../../streams/frames';
import type { ModelApi } from '../model-api';
import { openAiUsage } from '../openai-usage';
import { asObject, asText } from '../shapes';
import { ItemJudge } from './item-judge';
import { isNotice, withNoticesAsText } from './notices';
import { afterStripping, offersIn } from './offers';
import { LAST_EVENTS, ResponsesSieve } from './sieve';

const TEXT_EVENTS = /^response\.(?:output_text|refusal|reasoning_text|reasoning_summary_text)\.delta$/;

/** The SDKs throw for an event with `error`. Codex heeds only a failed response, and retries all but a few codes. */
function errorEvent(body: JsonObject): string {
  const { type, message = '', ...error } = asObject(body.error) ?? {};
  const code = type === 'api_error' || type === 'rate_limit_error' ? 'server_error' : 'invalid_prompt';
  const response = { object: 'response', status: 'failed', output: [], error: { code, message } };
  return (
    namedFrameOf({ ...error, message, ...body, type: 'error' }) +
    namedFrameOf({ type: 'response.failed', response })
  );
}

/** OpenAI's Responses. */
export const RESPONSES: ModelApi = {
  provider: 'openai',
  path: '/responses',
  textFields: ['instructions', 'input', 'prompt', 'tools', 'text'],

  offersIn(request) {
    if (!request.background) return offersIn(request);
    const message = 'cannot be relayed, since the reply would be fetched without being judged';
    throw invalidRequest([{ field: 'background', message }]);
  },
  afterStripping,

  threadOf({ previous_response_id, conversation: given, store }) {
    const conversation = asText(asObject(given)?.id ?? given) || undefined;
    const continues = conversation ?? (asText(previous_response_id) || undefined);
    return { continues, conversation, isKept: store !== false || !!conversation };
  },

  mend(request, owed) {
    const { input = [] } = request;
    const items: Json[] = Array.isArray(input) ? input : [{ role: 'user', content: input }];
    if (owed.length === 0 && !items.some(isNotice)) return false;
    request.input = [...owed, ...withNoticesAsText(items)];
    return true;
  },

  filter: (reply, umpire) => new ItemJudge(umpire).filter(reply),
  sieve: (umpire, emit) => new ResponsesSieve(umpire, emit),
  usageIn: (value) => openAiUsage((asObject(value.response) ?? value).usage, 'input_tokens', 'output_tokens'),

  textIn(owner) {
    const { type, output_index, content_index, summary_index } = owner;
    if (!TEXT_EVENTS.test(asText(type))) return undefined;
    return {
      owner,
      field: 'delta',
      strand: JSON.stringify([type, output_index, content_index, summary_index]),
    };
  },

  endingOf(frame) {
    const type = typeOf(frame) ?? '';
    if (type === 'error' || type === 'response.failed') return 'failed';
    return LAST_EVENTS.test(type) ? 'whole' : undefined;
  },

  errorEvent,
  keepAlive: ': keep-alive\n\n',
};
