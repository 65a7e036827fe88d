import {
  type Decision,
  HTTP_STATUS,
  type ErrorReply,
  type JsonObject,
  type ProviderApi,
} from '@toolwarden/contracts';
import { RETRY_SOON } from '@toolwarden/service';
import type { Head } from './client-line';

/** A stored format: held replies keep these. */
export type Verdict = Pick<
  Decision,
  'decision_id' | 'verdict' | 'reason' | 'reason_code' | 'risk' | 'approval'
>;

/** The two APIs agree on these. */
const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
};

export const blockedMessage = (what: string, reason: string): string =>
  `${what} blocked by firewall: ${reason}`;

const metadataOf = ({ decision_id, reason_code, risk, approval }: Partial<Verdict>, more: object) => ({
  reason_code,
  risk_factors: risk?.factors ?? [],
  risk_score: risk?.score ?? 0,
  decision_id,
  approval_id: approval?.id,
  ...more,
});

/** The relay's own answer to a request, which goes out in the shape of that API's errors. */
export class RelayStop extends Error {
  private constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    private readonly metadata: object = {},
    private readonly isRetryable = false,
  ) {
    super(message);
  }

  static tool(tool_name: string, verdict: Verdict): RelayStop {
    const message = blockedMessage(`tool "${tool_name}"`, verdict.reason);
    return new RelayStop(400, 'firewall_blocked', message, metadataOf(verdict, { tool_name }));
  }

  static request(reason: string, verdict: Partial<Verdict>): RelayStop {
    return new RelayStop(400, 'firewall_blocked', blockedMessage('request', reason), metadataOf(verdict, {}));
  }

  /** It names the first of the tools that wait, and lists all their approvals. */
  static held(tool_name: string, verdict: Verdict, all: Verdict[]): RelayStop {
    const { id, expires_at } = verdict.approval ?? {};
    const approval_ids = [...new Set(all.map(({ approval }) => approval?.id))];
    const message =
      `tool "${tool_name}" held by firewall: ${verdict.reason}. It waits for approval ${id}. ` +
      `Once a person has approved it, send the same request again with the header X-Firewall-Approval: ${id}`;
    const metadata = metadataOf(verdict, { tool_name, approval_ids, expires_at });
    return new RelayStop(400, 'firewall_approval_pending', message, metadata);
  }

  static providerFailed(why: string, isRetryable: boolean): RelayStop {
    return new RelayStop(502, 'provider_failed', `the provider failed: ${why}`, {}, isRetryable);
  }

  static error({ error: { id, code, message, retryable } }: ErrorReply): RelayStop {
    return new RelayStop(HTTP_STATUS[code], code, message, { error_id: id }, retryable);
  }

  get head(): Head {
    const headers = { 'content-type': 'application/json', 'x-should-retry': String(this.isRetryable) };
    return {
      status: this.status,
      headers: {
        ...headers,
        ...(this.isRetryable && RETRY_SOON),
        ...(this.status === 401 && { 'www-authenticate': 'Bearer' }),
      },
    };
  }

  bodyFor(api: ProviderApi): JsonObject {
    const { status, code, message, metadata } = this;
    const error = {
      type: ERROR_TYPES[status] ?? 'api_error',
      code,
      message,
      metadata: metadata as JsonObject,
    };
    return api === 'anthropic' ? { type: 'error', error } : { error: { ...error, param: null } };
  }
}
