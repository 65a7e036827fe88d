import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const attributesOf = (list: any[]) =>
  Object.fromEntries(list.map(({ key, value }) => [key, Object.values(value)[0]]));

/** An OTLP receiver on loopback that keeps what it is sent. */
export class Collector {
  readonly exported: any[] = [];
  private readonly server = createServer((request, response) => {
    void json(request).then(
      (body) => {
        this.exported.push(body);
        response.setHeader('content-type', 'application/json').end('{}');
      },
      () => response.destroy(),
    );
  });

  /** Gives the settings that aim a stack at it. */
  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return {
      OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${(this.server.address() as any).port}`,
      OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
      OTEL_BSP_SCHEDULE_DELAY: '100',
      OTEL_METRIC_EXPORT_INTERVAL: '1000',
      OTEL_METRIC_EXPORT_TIMEOUT: '1000',
    };
  }

  stop() {
    this.server.close();
  }

  spansOf(traceId: string) {
    return this.exported
      .flatMap(({ resourceSpans = [] }) => resourceSpans)
      .flatMap(({ resource, scopeSpans }) =>
        scopeSpans
          .flatMap(({ spans }: any) => spans)
          .map((span: any) => ({
            ...span,
            attributes: attributesOf(span.attributes),
            service: attributesOf(resource.attributes)['service.name'],
          })),
      )
      .filter((span) => span.traceId === traceId);
  }
}
