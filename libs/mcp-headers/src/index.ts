// Since 2026-07-28, headers repeat parts of the body. We derive them from what we send, after any rename or redaction.
import { type JSONRPCMessage, PROTOCOL_VERSION_META_KEY } from '@modelcontextprotocol/client';
import { isJsonObject } from '@toolwarden/contracts';

export const HEADER_MISMATCH = -32020;

const ENCODED = /^=\?base64\?(.*)\?=$/s;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

function encoded(text: string): string {
  const isPlain = /^[!-~](?:[ -~]*[!-~])?$/.test(text) && !ENCODED.test(text);
  return isPlain ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`;
}

const decoded = (text: string) =>
  text.replace(ENCODED, (_whole, base64: string) => Buffer.from(base64, 'base64').toString());

export function standardHeadersOf(message: JSONRPCMessage): Record<string, string> {
  if (!('method' in message)) return {};
  const { method, params } = message;
  const version = params?._meta?.[PROTOCOL_VERSION_META_KEY];
  if (typeof version !== 'string') return {};
  const name = method === 'resources/read' ? params?.uri : params?.name;
  return {
    'mcp-protocol-version': version,
    'mcp-method': method,
    ...(typeof name === 'string' && { 'mcp-name': encoded(name) }),
  };
}

/** The arguments that a tool's schema marks with `x-mcp-header`, each with its header's name. */
function mirrored(schema: unknown, value: unknown): [string, string | number | boolean][] {
  if (!isJsonObject(schema)) return [];
  const { 'x-mcp-header': name, properties } = schema;
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
    return typeof name === 'string' && HEADER_NAME.test(name)
      ? [[`mcp-param-${name.toLowerCase()}`, value]]
      : [];
  if (!isJsonObject(properties) || !isJsonObject(value)) return [];
  return Object.entries(properties).flatMap(([field, inner]) => mirrored(inner, value[field]));
}

export function paramHeadersOf(inputSchema: unknown, given: unknown): Record<string, string> {
  return Object.fromEntries(
    mirrored(inputSchema, given).map(([name, value]) => [name, encoded(String(value))]),
  );
}

/** The first header that is missing, or says something else than the body. */
export function disagreeingHeader(
  inputSchema: unknown,
  given: unknown,
  headers: Record<string, unknown>,
): string | undefined {
  return mirrored(inputSchema, given).find(([name, value]) => {
    const sent = headers[name];
    return (
      typeof sent !== 'string' ||
      (typeof value === 'number' ? Number(decoded(sent)) !== value : decoded(sent) !== String(value))
    );
  })?.[0];
}
