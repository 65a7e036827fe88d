import { isJsonObject, type JsonObject } from '@toolwarden/contracts';
import { dropIfEmpty, type Offer, offerIn } from '../model-api';
import { asObject, asText, objectsIn } from '../shapes';
import { qualified } from './items';

/** The name under which its calls are judged. */
function nameOf({ type, name, server_label }: JsonObject): string {
  if (type === 'mcp') return qualified(server_label, name ?? '*');
  if (type === 'function' || type === 'custom') return asText(name);
  return asText(type).replace(/^local_|(?:_use)?(?:_preview)?(?:_\d{4}_\d\d_\d\d)?$/g, '');
}

function offersOf(tools: JsonObject[]): Offer[] {
  return tools.flatMap((tool) => {
    const whole = offerIn(tools, tool, nameOf(tool));
    const listed = asObject(tool.allowed_tools)?.tool_names ?? tool.allowed_tools;
    const members = tool.type === 'namespace' ? objectsIn(tool, 'tools') : tool.type === 'mcp' && listed;
    if (!Array.isArray(members) || members.length === 0) return whole;
    return members.map((member) => {
      const name = qualified(tool.server_label ?? tool.name, isJsonObject(member) ? member.name : member);
      const strip = () => {
        offerIn(members, member, name).strip();
        // An empty list would be refused, or allow them all.
        if (members.length === 0) whole.strip();
      };
      return { name, strip };
    });
  });
}

/** Tools can be added in the middle of a conversation. */
export function offersIn(request: JsonObject): Offer[] {
  const items = Array.isArray(request.input) ? request.input.filter(isJsonObject) : [];
  const additions = items.filter(({ type }) => type === 'additional_tools' || type === 'tool_search_output');
  return [request, ...additions].flatMap((owner) => offersOf(objectsIn(owner, 'tools')));
}

export function afterStripping(request: JsonObject, stripped: Set<string>): string | undefined {
  const choice = asObject(request.tool_choice);
  const isList = choice?.type === 'allowed_tools';
  const named = isList ? objectsIn(choice, 'tools') : choice ? [choice] : [];
  const left = named.filter((tool) => !stripped.has(nameOf(tool)));
  if (left.length === 0 && named[0]) return nameOf(named[0]);
  if (isList) choice.tools = left;
  dropIfEmpty(request, 'tools', 'tool_choice', 'parallel_tool_calls');
  return undefined;
}
