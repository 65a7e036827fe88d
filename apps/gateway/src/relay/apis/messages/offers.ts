import { isJsonObject, type JsonObject } from '@toolwarden/contracts';
import { dropIfEmpty, type Offer, offerIn } from '../model-api';
import { asObject, asText, objectsIn } from '../shapes';

/** A set of tools that the request does not spell out goes by `<set>.*`. */
function nameOf({ name, type, mcp_server_name }: JsonObject): string {
  const toolset = mcp_server_name ?? /^(\w+)_toolset_/.exec(asText(type))?.[1];
  return toolset ? `${asText(toolset)}.*` : asText(name ?? type);
}

/** Tools can be added in the middle of a conversation. */
function addedIn({ content }: JsonObject): Offer[] {
  if (!Array.isArray(content)) return [];
  return content.filter(isJsonObject).flatMap((block) => {
    const tool = block.type === 'tool_addition' ? asObject(block.tool) : undefined;
    return tool?.definition ? offerIn(content, block, nameOf(asObject(tool.definition) ?? {})) : [];
  });
}

export function offersIn(request: JsonObject): Offer[] {
  const [tools, servers] = [objectsIn(request, 'tools'), objectsIn(request, 'mcp_servers')];
  return [
    ...tools.map((tool) => offerIn(tools, tool, nameOf(tool))),
    ...servers.map((server) => offerIn(servers, server, `${asText(server.name)}.*`)),
    ...objectsIn(request, 'messages').flatMap(addedIn),
  ];
}

export function afterStripping(request: JsonObject, stripped: Set<string>): string | undefined {
  const forced = asText(asObject(request.tool_choice)?.name);
  if (stripped.has(forced)) return forced;
  dropIfEmpty(request, 'tools', 'tool_choice');
  dropIfEmpty(request, 'mcp_servers');
  return undefined;
}
