import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import {
  decodeText,
  idSchema,
  LIMITS,
  parseJson,
  Refusal,
  refuseManyValues,
  validate,
} from '@toolwarden/contracts';
import type { Span } from '@toolwarden/telemetry';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { routeOf } from './route';

declare module 'fastify' {
  interface FastifyRequest {
    span: Span;
  }
}

export const requestOf = (context: ExecutionContext): FastifyRequest => context.switchToHttp().getRequest();

export const bodyOf = (request: FastifyRequest): Uint8Array =>
  (request.body as Buffer | undefined) ?? new Uint8Array();

/** The body, checked against the schema that the route declares. An empty one has no fields. */
export const ValidBody = createParamDecorator((_data: unknown, context) => {
  const text = decodeText(bodyOf(requestOf(context))) || '{}';
  refuseManyValues(text, LIMITS.adminValues);
  return validate(routeOf(context.getHandler()).body ?? z.never(), parseJson(text));
});

/** The query, checked against the schema that the route declares. */
export const ValidQuery = createParamDecorator((_data: unknown, context) =>
  validate(routeOf(context.getHandler()).query ?? z.never(), { ...(requestOf(context).query as object) }),
);

/** A UUID in the path. Any other text names nothing. */
export const PathId = createParamDecorator((name: string | undefined, context) => {
  const id = idSchema.safeParse((requestOf(context).params as Record<string, string>)[name ?? 'id']);
  if (!id.success) throw new Refusal('not_found', `the ${name ?? 'id'} is not a whole UUID`);
  return id.data.toLowerCase();
});
