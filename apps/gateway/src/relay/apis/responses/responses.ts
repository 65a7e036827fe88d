import { invalidRequest, type Json, type JsonObject } from '@toolwarden/contracts';
import { namedFrameOf, typeOf } from '../../streams/frames';
import type { ModelApi } from '../model-api';
import { openAiUsage } from '../openai-usage';
import { asObject, asText } from '../shapes';
import { ItemJudge, NOTICE_ID } from './item-judge';
import { afterStripping, offersIn } from './offers';
import { LAST_EVENTS, ResponsesSieve } from './sieve';

const TEXT_EVENTS = /^response\.(?:output_text|refusal|reasoning_text|reasoning_summary_text)\.delta$/;

const isNotice = (item: Json | undefined) => asText(asObject(item)?.id).startsWith(NOTICE_ID);

/** The provider would look a notice up by its id, and refuses reasoning without the call that it led to. */
function withNoticesAsText(input: Json[]): Json[] {
  return input.flatMap((item, index) => {
    const { type, content } = asObject(item) ?? {};
    if (type === 'reasoning' && isNotice(input[index + 1])) return [];
    if (!isNotice(item)) return [item];
    const text = Array.isArray(content) ? asText(asObject(content[0])?.text) : asText(content);
    return [{ role: 'assistant', content: text || 'A tool call was blocked by the firewall.' }];
  });
}

/** OpenAI's Responses. */
export const RESPONSES: ModelApi = {
  provider: 'openai',
  path: '/responses',
  textFields: ['instructions', 'input', 'prompt', 'tools'],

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

  // The API's own event has these fields at the top, and its SDKs throw only for one with `error`.
  errorEvent: (body: JsonObject) => namedFrameOf({ ...asObject(body.error), ...body, type: 'error' }),
  keepAlive: ': keep-alive\n\n',
};
