import { isSpanContextValid, type Span, SpanStatusCode, trace } from '@opentelemetry/api';
import { ApprovalPendingError, DeniedError } from './errors';

// All of this does nothing unless the program has set OpenTelemetry up.

export function traceHeaders(traceparent: string | undefined): Record<string, string> {
  if (traceparent) return { traceparent };
  const active = trace.getActiveSpan()?.spanContext();
  if (!active || !isSpanContextValid(active)) return {};
  const tracestate = active.traceState?.serialize();
  return {
    traceparent: `00-${active.traceId}-${active.spanId}-${active.traceFlags.toString(16).padStart(2, '0')}`,
    ...(tracestate && { tracestate }),
  };
}

/** A denial is not a span error, and an error's message stays off the span, since it may quote arguments. */
export function inToolSpan<Result>(name: string, work: (span: Span) => Promise<Result>): Promise<Result> {
  const attributes = { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': name };
  return trace
    .getTracer('toolwarden')
    .startActiveSpan(`execute_tool ${name}`, { attributes }, async (span) => {
      try {
        return await work(span);
      } catch (error) {
        const isVerdict = error instanceof DeniedError || error instanceof ApprovalPendingError;
        if (!isVerdict) span.setStatus({ code: SpanStatusCode.ERROR });
        throw error;
      } finally {
        span.end();
      }
    });
}
