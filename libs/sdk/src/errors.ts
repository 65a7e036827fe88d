import type { Decision, ErrorCode } from '@toolwarden/contracts';

/** `guard` throws these instead of running its tool. One from a guard inside the tool passes through. */
export abstract class ToolwardenError extends Error {}

/** The answer is no. Asking again does not change it. */
export class DeniedError extends ToolwardenError {
  override readonly name = 'DeniedError';

  constructor(readonly decision: Decision) {
    super(`firewall deny: ${decision.reason}`);
  }
}

/** The call waits for a person. Make the same call again once it is approved. */
export class ApprovalPendingError extends ToolwardenError {
  override readonly name = 'ApprovalPendingError';
  readonly approvalId: string | undefined;

  constructor(readonly decision: Decision) {
    super(`firewall approval pending: ${decision.reason} (approval ${decision.approval?.id})`);
    this.approvalId = decision.approval?.id;
  }
}

abstract class NoDecisionError extends ToolwardenError {
  /** The service logged the error under this id. */
  readonly id: string | undefined;

  constructor(
    readonly code: ErrorCode,
    message: string,
    options: { id?: string; cause?: unknown } = {},
  ) {
    super(message, options);
    this.id = options.id;
  }
}

/** No decision could be had, even after retries. A later try may succeed. */
export class UnavailableError extends NoDecisionError {
  override readonly name = 'UnavailableError';
}

/** The request itself is at fault: a bad field, a bad key, or its size. */
export class RequestError extends NoDecisionError {
  override readonly name = 'RequestError';
}
