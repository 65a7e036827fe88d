import type { ErrorCode, ErrorReply, Problem } from '@toolwarden/contracts';

export type Query = Record<string, string | number | boolean | null | undefined>;
type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export interface RequestOptions {
  query?: Query;
  body?: unknown;
  /** A body that is already written, such as a policy's YAML. */
  raw?: { text: string; type: string };
  /** The revision that was read. The server refuses the write if there is a newer one. */
  ifMatch?: string;
  signal?: AbortSignal;
}

export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly problems: Problem[] = [],
  ) {
    super(message);
  }
}

const PATIENCE_MS = 60_000;
// The Date header is in whole seconds, so a smaller difference means nothing.
const NOTABLE_SKEW_MS = 5_000;

let csrfToken = '';
let skewMs = 0;

export function setCsrfToken(token: string): void {
  csrfToken = token;
}

/** Approvals expire by the server's clock, and this device's may be wrong. */
export const serverNow = (): number => Date.now() + skewMs;

export function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => (value ?? '') !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return search ? `${path}?${search}` : path;
}

export const workspaceUrl = (path: string, query?: Query): string =>
  withQuery(`/api/workspace${path}`, query);

/** `path` is below /api/workspace. */
export const api = <Reply>(method: Method, path: string, options: RequestOptions = {}): Promise<Reply> =>
  request(method, workspaceUrl(path, options.query), options);

export async function request<Reply>(
  method: Method,
  url: string,
  { body, raw, ifMatch, signal }: RequestOptions = {},
): Promise<Reply> {
  const text = raw?.text ?? JSON.stringify(body);
  const response = await fetch(url, {
    method,
    body: text,
    headers: {
      'x-csrf-token': csrfToken,
      ...(text !== undefined && { 'content-type': raw?.type ?? 'application/json' }),
      ...(ifMatch && { 'if-match': `"${ifMatch}"` }),
    },
    signal: AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), ...(signal ? [signal] : [])]),
  }).catch(() => {
    throw new ApiError('unavailable', 'the server did not answer');
  });

  const skew = Date.parse(response.headers.get('date') ?? '') - Date.now();
  skewMs = Math.abs(skew) > NOTABLE_SKEW_MS ? skew : 0;
  if (response.ok) return (response.status === 204 ? undefined : await response.json()) as Reply;
  throw await errorIn(response);
}

export async function errorIn(response: Response): Promise<ApiError> {
  // A proxy's own error page is not ours.
  const { error } = (await response.json().catch(() => ({}))) as Partial<ErrorReply>;
  if (error?.code) return new ApiError(error.code, error.message, error.problems);
  return new ApiError('unavailable', `the server answered with status ${response.status}`);
}
