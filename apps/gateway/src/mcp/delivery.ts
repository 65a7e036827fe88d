import { SERVER_INFO_META_KEY } from '@modelcontextprotocol/server';
import { isJsonObject, type JsonObject } from '@toolwarden/contracts';
import { traceHeaders } from '@toolwarden/telemetry';
import { paramHeadersOf } from '@toolwarden/mcp-headers';
import { UpstreamFailure } from '../outbound/upstream-failure';
import type { Audience, Fields } from '../upstreams/audience';
import type { OfferedTool } from '../upstreams/catalogue';
import type { Link } from '../upstreams/link';
import { isStaleSession, type Upstream } from '../upstreams/upstream';
import type { Exchange } from './exchange';

/** A request as the policy sees it, and as its server will. */
export interface Target {
  upstream: Upstream;
  /** Without the server's. */
  name: string;
  arguments: JsonObject;
  /** From the arguments that the decision leaves. Without it, they are the parameters themselves. */
  toParams?: (given: Fields) => Fields;
  tool?: OfferedTool;
  withheld?: string | undefined;
  /** Set if the server is known to be down. The request is judged all the same. */
  failure?: UpstreamFailure;
}

// Well short of where writing it out would overflow the stack.
const RESULT_DEPTH = 1_000;

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

export async function connect(
  { upstream, failure }: Target,
  client: Pick<Audience, 'address' | 'capabilities'>,
): Promise<Link> {
  if (failure) throw failure;
  return upstream.linkFor(client);
}

/** Of the client's `_meta`, only the trace goes on: the rest would reach the server unjudged. */
export async function deliver(
  exchange: Exchange,
  target: Target,
  given: Fields,
  audience: Audience,
): Promise<Fields> {
  const { upstream, tool, toParams } = target;
  const trace = traceHeaders(exchange.caller.span);
  const request = {
    method: exchange.request.method,
    params: { ...(toParams?.(given) ?? given), _meta: trace },
  };
  const send = (link: Link) =>
    link.call(request, audience, {
      ...trace,
      ...(link.isModern && paramHeadersOf(tool?.definition.inputSchema, given)),
    });

  const link = await connect(target, audience);
  const result = await send(link).catch(async (error: unknown) => {
    if (!isStaleSession(error, link)) throw error;
    link.retire();
    // A restart is just when a tool changes.
    await upstream.refresh();
    if (tool && (await upstream.current()).tools.get(tool.definition.name)?.digest !== tool.digest)
      throw new UpstreamFailure('invalid', 'it has restarted, and the tool has changed', 'unsent');
    return send(await connect(target, audience));
  });
  if (isDeeperThan(RESULT_DEPTH, result))
    throw new UpstreamFailure('invalid', 'its answer is nested too deep');
  const own = asOurOwn(result);
  return tool ? exchange.project(own, tool.definition.outputSchema) : own;
}

/** A cache would answer the next request without a verdict. */
function asOurOwn({ ttlMs: _ttl, cacheScope: _scope, resultType: _type, _meta, ...result }: Fields): Fields {
  const { [SERVER_INFO_META_KEY]: _server, ...meta } = isJsonObject(_meta) ? _meta : {};
  return Object.keys(meta).length > 0 ? { ...result, _meta: meta } : result;
}
