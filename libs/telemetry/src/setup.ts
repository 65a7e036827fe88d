import { propagation } from '@opentelemetry/api';
import { W3CTraceContextPropagator } from '@opentelemetry/core';
import { log } from './log';

export interface Telemetry {
  shutdown(): Promise<void>;
}

/** Without an exporter the SDK is not even loaded, though callers' trace ids still reach logs and events. */
export async function startTelemetry(service: string): Promise<Telemetry> {
  log.setBindings({ service });
  const { env } = process;

  // The SDK would otherwise send each signal that nobody configured to localhost.
  env.OTEL_LOGS_EXPORTER = 'none';
  for (const signal of ['TRACES', 'METRICS']) {
    const hasEndpoint = env.OTEL_EXPORTER_OTLP_ENDPOINT || env[`OTEL_EXPORTER_OTLP_${signal}_ENDPOINT`];
    env[`OTEL_${signal}_EXPORTER`] ||= hasEndpoint ? 'otlp' : 'none';
  }
  const exportsNothing = env.OTEL_TRACES_EXPORTER === 'none' && env.OTEL_METRICS_EXPORTER === 'none';
  if (exportsNothing || env.OTEL_SDK_DISABLED?.toLowerCase() === 'true') {
    propagation.setGlobalPropagator(new W3CTraceContextPropagator());
    return { shutdown: () => Promise.resolve() };
  }

  if (!env.OTEL_RESOURCE_ATTRIBUTES?.includes('service.name='))
    env.OTEL_SERVICE_NAME ||= `toolwarden-${service}`;
  const { NodeSDK } = await import('@opentelemetry/sdk-node');
  const sdk = new NodeSDK();
  sdk.start();
  return {
    shutdown: () =>
      sdk.shutdown().catch((error: unknown) => log.warn({ err: error }, 'telemetry was not flushed')),
  };
}
