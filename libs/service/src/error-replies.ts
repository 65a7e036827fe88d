import { randomUUID } from 'node:crypto';
import { SpanStatusCode } from '@opentelemetry/api';
import { Injectable } from '@nestjs/common';
import { type ErrorReply, Refusal } from '@toolwarden/contracts';
import { counter, logFailure, logFields, type Span } from '@toolwarden/telemetry';

/** Turns whatever was thrown into the one error shape of both doors, counted and logged under its id. */
@Injectable()
export class ErrorReplies {
  private readonly errors = counter('toolwarden.errors', 'Requests answered with an error');

  from(thrown: unknown, span: Span): ErrorReply {
    const id = (thrown instanceof Refusal && thrown.id) || randomUUID();
    const refusal =
      thrown instanceof Refusal
        ? thrown
        : new Refusal('unavailable', `a store or the service failed; the log has details under ${id}`, {
            cause: thrown,
          });
    const { code, message, retryable, problems, cause } = refusal;
    const isOurFault = code === 'unavailable';

    this.errors.record(1, { code });
    span.setAttributes({ 'error.type': code, 'toolwarden.error.id': id });
    if (isOurFault) span.setStatus({ code: SpanStatusCode.ERROR });
    logFailure(
      code,
      isOurFault ? 'error' : 'warn',
      { error_id: id, code, err: cause, ...logFields(span) },
      message,
    );
    return { allowed: false, error: { id, code, message, retryable, problems } };
  }
}
