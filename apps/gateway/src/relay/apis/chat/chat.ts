import type { JsonObject } from '@toolwarden/contracts';
import { frameOf } from '../../streams/frames';
import { dropIfEmpty, type ModelApi, offerIn, type Umpire } from '../model-api';
import { openAiUsage } from '../openai-usage';
import { asObject, asText, objectsIn } from '../shapes';
import { asFields, callsIn, finishWithout, sortOut, withoutCalls } from './calls';
import { ChatSieve } from './sieve';

const nameOf = (tool: JsonObject | undefined) =>
  asText(asObject(tool?.[asText(tool.type ?? 'function')])?.name ?? tool?.type);

async function filterChoice(choice: JsonObject, umpire: Umpire): Promise<boolean> {
  const message = withoutCalls(choice.message);
  const { released, notices, isChanged } = await sortOut(
    callsIn(asObject(choice.message)),
    choice.finish_reason,
    umpire,
  );
  if (!isChanged) return false;
  const { content } = message;
  if (Array.isArray(content)) content.push(...notices.map((text) => ({ type: 'text', text })));
  else if (notices.length > 0) message.content = [asText(content), ...notices].filter(Boolean).join('\n\n');
  choice.message = { ...message, ...asFields(released) };
  // They may spell out the call.
  if (choice.logprobs) choice.logprobs = null;
  if (released.length === 0) choice.finish_reason = finishWithout(choice.finish_reason);
  return true;
}

/** OpenAI's chat completions. */
export const CHAT: ModelApi = {
  provider: 'openai',
  path: '/chat/completions',
  textFields: ['messages', 'tools', 'functions', 'prediction', 'response_format'],

  offersIn(request) {
    const [tools, functions] = [objectsIn(request, 'tools'), objectsIn(request, 'functions')];
    const search = { name: 'web_search', strip: () => void delete request.web_search_options };
    return [
      ...tools.map((tool) => offerIn(tools, tool, nameOf(tool))),
      ...functions.map((tool) => offerIn(functions, tool, asText(tool.name))),
      ...(request.web_search_options ? [search] : []),
    ];
  },

  afterStripping(request, stripped) {
    const choice = asObject(request.tool_choice);
    const allowed = asObject(choice?.allowed_tools);
    const named = allowed ? objectsIn(allowed, 'tools') : [choice];
    const left = named.filter((tool) => !stripped.has(nameOf(tool)));
    if (left.length === 0 && named.length > 0) return nameOf(named[0]);
    if (allowed) allowed.tools = left as JsonObject[];
    const legacy = asText(asObject(request.function_call)?.name);
    if (stripped.has(legacy)) return legacy;
    dropIfEmpty(request, 'tools', 'tool_choice', 'parallel_tool_calls');
    dropIfEmpty(request, 'functions', 'function_call');
    return undefined;
  },

  askForUsage(request) {
    const options = asObject(request.stream_options);
    if (request.stream !== true || options?.include_usage === true) return false;
    request.stream_options = { ...options, include_usage: true };
    return true;
  },

  async filter(reply, umpire) {
    let isChanged = false;
    for (const choice of objectsIn(reply, 'choices'))
      if (await filterChoice(choice, umpire)) isChanged = true;
    return isChanged;
  },

  sieve: (umpire, emit, hidesUsage) => new ChatSieve(umpire, emit, hidesUsage),
  usageIn: ({ usage }) => openAiUsage(usage, 'prompt_tokens', 'completion_tokens'),

  textIn(event) {
    const [choice, other] = objectsIn(event, 'choices');
    const owner = asObject(choice?.delta);
    if (!owner || other || choice?.finish_reason || choice?.logprobs || choice?.message) return undefined;
    const [field, more] = Object.keys(owner).filter((name) => owner[name] && name !== 'role');
    if (!field || more || typeof owner[field] !== 'string') return undefined;
    return { owner, field, strand: JSON.stringify([choice?.index, field, owner.role]) };
  },

  endingOf: ({ isDone, event }) => (isDone ? 'whole' : event?.error ? 'failed' : undefined),
  errorEvent: (body) => frameOf(body),
  keepAlive: ': keep-alive\n\n',
};
