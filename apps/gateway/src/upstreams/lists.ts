import {
  isSpecType,
  type Prompt,
  ProtocolError,
  ProtocolErrorCode,
  type Resource,
  type ResourceTemplateType,
  type Tool,
} from '@modelcontextprotocol/client';
import { LIMITS } from '@toolwarden/contracts';
import { UpstreamFailure } from '../outbound/upstream-failure';
import { ANSWER_TIMEOUT_MS, type Link } from './link';

export interface Lists {
  tools: Tool;
  prompts: Prompt;
  resources: Resource;
  resourceTemplates: ResourceTemplateType;
}
export type ListKind = keyof Lists;

const KINDS = {
  tools: { method: 'tools/list', capability: 'tools', isValid: isSpecType.Tool },
  prompts: { method: 'prompts/list', capability: 'prompts', isValid: isSpecType.Prompt },
  resources: { method: 'resources/list', capability: 'resources', isValid: isSpecType.Resource },
  resourceTemplates: {
    method: 'resources/templates/list',
    capability: 'resources',
    isValid: isSpecType.ResourceTemplate,
  },
} as const;

/** All pages of a list. An entry that clients could not read is left out, since it would spoil every server's. */
export async function readList<Kind extends ListKind>(link: Link, kind: Kind): Promise<Lists[Kind][]> {
  const { method, capability, isValid } = KINDS[kind];
  if (!link.client.getServerCapabilities()?.[capability]) return [];
  const deadline = Date.now() + ANSWER_TIMEOUT_MS;
  let [entries, bytes, cursor] = [[] as unknown[], 0, undefined as unknown];
  do {
    const params = cursor === undefined ? {} : { cursor };
    const page = await link
      .read({ method, params }, Math.max(deadline - Date.now(), 1))
      .catch((error: unknown) => {
        // Many servers with resources have no templates.
        const isUnknown =
          error instanceof ProtocolError && error.code === Number(ProtocolErrorCode.MethodNotFound);
        if (isUnknown && kind === 'resourceTemplates') return { [kind]: [] };
        throw error;
      });
    if (!Array.isArray(page[kind]))
      throw new UpstreamFailure('invalid', `its answer to ${method} has no list`);
    entries = entries.concat(page[kind]);
    if ((bytes += Buffer.byteLength(JSON.stringify(page))) > LIMITS.catalogueBytes)
      throw new UpstreamFailure(
        'invalid',
        `its answer to ${method} is larger than ${LIMITS.catalogueBytes} bytes`,
      );
    cursor = page.nextCursor;
    // An empty string is a cursor like any other.
  } while (typeof cursor === 'string');
  return entries.filter((entry) => isValid(entry)) as Lists[Kind][];
}
