import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { HTTP_STATUS, Refusal } from '@toolwarden/contracts';
import { NO_SPAN, type Span, startServerSpan } from '@toolwarden/telemetry';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ErrorReplies } from '../error-replies';
import { UNCACHED } from './responses';

const UNTRACED = new Set(['/healthz', '/readyz', '/metrics']);

/** Gives every HTTP request a span, its body as bytes, and errors in the contract's shape. */
@Catch()
export class HttpDoor implements ExceptionFilter {
  readonly adapter: FastifyAdapter;
  private errors: ErrorReplies | undefined;

  constructor(private readonly bodyLimit: number) {
    this.adapter = new FastifyAdapter({
      bodyLimit,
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

    const fastify = app.getHttpAdapter().getInstance();
    // Fastify's JSON parser would settle duplicate keys and round large integers before we saw them.
    fastify.removeAllContentTypeParsers();
    fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
    fastify.addHook('onRequest', (request, reply, done) => {
      request.span = startSpan(request);
      void reply.headers(UNCACHED);
      reply.raw.once('close', () =>
        request.span.setAttribute('http.response.status_code', reply.statusCode).end(),
      );
      done();
    });
  }

  catch(thrown: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    this.refuse(thrown, http.getRequest(), http.getResponse());
  }

  private refuse(thrown: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const body = this.errors?.from(this.translate(thrown), request.span);
    const code = body?.error.code ?? 'unavailable';
    if (code === 'unauthenticated') void reply.header('www-authenticate', 'Bearer');
    // Closing at once would cut off a client that is still sending, before it has read why.
    if (code === 'too_large') void reply.removeHeader('connection');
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
    if (status === 413) return new Refusal('too_large', `a request may be at most ${this.bodyLimit} bytes`);
    if (status !== undefined && status < 500) {
      return new Refusal('invalid_request', 'the URL, Content-Type or Content-Length is malformed');
    }
    return thrown;
  }
}

function startSpan({ method, headers, routeOptions: { url: route } }: FastifyRequest): Span {
  if (route && UNTRACED.has(route)) return NO_SPAN;
  const attributes = { 'http.request.method': method, 'http.route': route };
  return startServerSpan(
    route ? `${method} ${route}` : method,
    (name) => headers[name]?.toString(),
    attributes,
  );
}
