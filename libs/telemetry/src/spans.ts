import {
  type Attributes,
  INVALID_SPAN_CONTEXT,
  isSpanContextValid,
  propagation,
  ROOT_CONTEXT,
  type Span,
  SpanKind,
  type TextMapGetter,
  trace,
} from '@opentelemetry/api';

export type { Span };
export type HeaderReader = (name: string) => string | undefined;

// Spans are passed by hand, which spares every promise the cost of an ambient context.
const tracer = trace.getTracer('toolwarden');
const getter: TextMapGetter<HeaderReader> = { keys: () => [], get: (read, name) => read(name) };

export const NO_SPAN: Span = trace.wrapSpanContext(INVALID_SPAN_CONTEXT);

export function startServerSpan(name: string, header: HeaderReader, attributes: Attributes): Span {
  return tracer.startSpan(
    name,
    { kind: SpanKind.SERVER, attributes },
    propagation.extract(ROOT_CONTEXT, header, getter),
  );
}

/** Both a child of the producer's span, which keeps one trace, and linked to it, as consumers are. */
export function startConsumerSpan(name: string, traceparent: string, startTime: number): Span {
  const parent = propagation.extract(ROOT_CONTEXT, { traceparent });
  const producer = trace.getSpanContext(parent);
  const links = producer ? [{ context: producer }] : [];
  return tracer.startSpan(name, { kind: SpanKind.CONSUMER, links, startTime }, parent);
}

/** The headers that make the receiver's span a child of this one. */
export function traceHeaders(span: Span): Record<string, string> {
  const headers = {};
  propagation.inject(trace.setSpan(ROOT_CONTEXT, span), headers);
  return headers;
}

export function traceFields(span: Span): { trace_id?: string; traceparent?: string } {
  const context = span.spanContext();
  if (!isSpanContextValid(context)) return {};
  const flags = context.traceFlags.toString(16).padStart(2, '0');
  return { trace_id: context.traceId, traceparent: `00-${context.traceId}-${context.spanId}-${flags}` };
}

export function logFields(span: Span): { trace_id?: string; span_id?: string } {
  const context = span.spanContext();
  return isSpanContextValid(context) ? { trace_id: context.traceId, span_id: context.spanId } : {};
}
