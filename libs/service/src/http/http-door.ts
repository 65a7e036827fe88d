import { type ServerResponse, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { HTTP_STATUS, Refusal } from '@toolwarden/contracts';
import { log, NO_SPAN, type Span, startServerSpan } from '@toolwarden/telemetry';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ErrorReplies } from '../error-replies';
import { Admission, freeingPlaces } from './admission';
import { BodyReader } from './body-reader';
import { whenOver } from './endings';
import { RETRY_SOON, UNCACHED } from './responses';
import { PROBES } from './route';

/** Gives every HTTP request a span, its body as bytes, and errors in the contract's shape. */
@Catch()
export class HttpDoor implements ExceptionFilter {
  readonly adapter: FastifyAdapter;
  private errors: ErrorReplies | undefined;
  private readonly responses = new Set<ServerResponse>();
  private keepsConnections = true;

  constructor(private readonly bodyLimit: number) {
    this.adapter = new FastifyAdapter({
      requestTimeout: 60_000,
      // An operation_id is a part of a path, and each of its characters may be encoded.
      routerOptions: { maxParamLength: 1_024 },
      // Requests that arrive while the service drains are still answered in full.
      return503OnClosing: false,
      clientErrorHandler: (error: NodeJS.ErrnoException, socket: Socket) =>
        this.refuseUnparsed(error, socket),
      frameworkErrors: (error: unknown, request: FastifyRequest, reply: FastifyReply) => {
        request.span = startSpan(request);
        this.refuse(error, request, reply);
        request.span.end();
      },
    });
  }

  install(app: NestFastifyApplication): void {
    this.errors = app.get(ErrorReplies);
    app.useGlobalFilters(this);
    app.useGlobalGuards(new BodyReader(app.get(Admission), this.bodyLimit));

    const fastify = app.getHttpAdapter().getInstance();
    // Fastify would read a body before its sender is known, and settle duplicate keys before we saw them.
    fastify.removeAllContentTypeParsers();
    fastify.addContentTypeParser('*', (_request, _body, done) => done(null));
    fastify.addHook('onRoute', freeingPlaces);
    fastify.addHook('onRequest', (request, reply, done) => {
      request.span = startSpan(request);
      void reply.headers(UNCACHED);
      if (!this.keepsConnections) askToClose(reply.raw);
      this.responses.add(reply.raw);
      whenOver(reply.raw, () => {
        this.responses.delete(reply.raw);
        request.span.setAttribute('http.response.status_code', reply.statusCode).end();
      });
      done();
    });
  }

  /** A client that kept its connection could send on it just as we close it. */
  stopKeepingConnections(): void {
    this.keepsConnections = false;
    this.responses.forEach(askToClose);
  }

  /** Takes no more connections, and answers the requests that it has. Those that outlast the limit are cut off. */
  async close(limitMs: number): Promise<void> {
    const { server } = this.adapter.getInstance();
    // Node closes only the connections that are idle now, not those that are answered later.
    const sweep = setInterval(() => server.closeIdleConnections(), 100);
    const cut = setTimeout(() => {
      log.warn({ requests: this.responses.size }, 'cut off the connections that outlasted the drain');
      server.closeAllConnections();
    }, limitMs);
    await this.adapter.close();
    clearInterval(sweep);
    clearTimeout(cut);
  }

  catch(thrown: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    this.refuse(thrown, http.getRequest(), http.getResponse());
  }

  private refuse(thrown: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const body = this.errors?.from(this.translate(thrown), request.span);
    const code = body?.error.code ?? 'unavailable';
    if (code === 'unauthenticated') void reply.header('www-authenticate', 'Bearer');
    if (body?.error.retryable) void reply.headers(RETRY_SOON);
    // The rest is discarded. Closing would cut off a client that is still sending, before it has read why.
    request.raw.resume();
    void reply.status(HTTP_STATUS[code]).type('application/json').send(body);
  }

  /** For what never became a request, and so has no reply object. */
  private refuseUnparsed({ code }: NodeJS.ErrnoException, socket: Socket): void {
    if (!socket.writable) return void socket.destroy();
    const refusal =
      code === 'HPE_HEADER_OVERFLOW'
        ? new Refusal('too_large', 'the headers are too large')
        : new Refusal('invalid_request', 'the request is not whole, valid HTTP');
    const status = HTTP_STATUS[refusal.code];
    const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: application/json\r\nConnection: close`;
    socket.end(`${head}\r\n\r\n${JSON.stringify(this.errors?.from(refusal, NO_SPAN))}`, () =>
      socket.destroy(),
    );
  }

  // The framework's own messages quote the URL, which may hold a secret.
  private translate(thrown: unknown): unknown {
    const status =
      thrown instanceof HttpException ? thrown.getStatus() : (thrown as { statusCode?: number }).statusCode;
    if (status === 404) return new Refusal('not_found', 'no such route');
    if (status !== undefined && status < 500) {
      return new Refusal('invalid_request', 'the URL, Content-Type or Content-Length is malformed');
    }
    return thrown;
  }
}

function askToClose(response: ServerResponse): void {
  if (!response.headersSent) response.setHeader('connection', 'close');
}

function startSpan({ method, headers, routeOptions: { url: route } }: FastifyRequest): Span {
  if (route && PROBES.has(route)) return NO_SPAN;
  const attributes = { 'http.request.method': method, 'http.route': route };
  return startServerSpan(
    route ? `${method} ${route}` : method,
    (name) => headers[name]?.toString(),
    attributes,
  );
}
