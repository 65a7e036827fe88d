import type { Decision, ErrorReply } from '@toolwarden/contracts';
import type { Fields } from '../upstreams/audience';

type Cause = Pick<Decision, 'reason' | 'approval'> & Partial<Pick<Decision, 'decision_id' | 'reason_code'>>;

// Outside the range that JSON-RPC and MCP reserve.
const CODES = { deny: -31001, hold: -31002, error: -31003 };

/** The firewall's own answer to a request. For a tool it becomes a tool error, which the model reads. */
export class Stop extends Error {
  readonly code: number;

  private constructor(
    kind: keyof typeof CODES,
    text: string,
    readonly data?: Fields,
  ) {
    super(`firewall ${kind}: ${text}`);
    this.code = CODES[kind];
  }

  static because(isHeld: boolean, { reason, decision_id, reason_code, approval }: Cause): Stop {
    const data = { decision_id, reason_code, approval };
    if (!isHeld || !approval) return new Stop('deny', reason, data);
    const advice = 'Nothing has run. Once a person has approved it, make the identical call again.';
    return new Stop('hold', `${reason}. It waits for approval ${approval.id}. ${advice}`, data);
  }

  static failure(text: string): Stop {
    return new Stop('error', text);
  }

  static error({ error: { id, code, message, retryable } }: ErrorReply): Stop {
    const advice = code === 'rate_limited' ? '. Wait a moment, and make the same call again.' : '';
    return new Stop('error', message + advice, { error: { id, code, retryable } });
  }

  get asToolError(): Fields {
    const meta = this.data !== undefined && { _meta: { 'toolwarden/decision': this.data } };
    return { isError: true, content: [{ type: 'text', text: this.message }], ...meta };
  }
}
