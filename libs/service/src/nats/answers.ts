import type { Type } from '@nestjs/common';
import { MessagePattern } from '@nestjs/microservices';
import { decodeText, type Subject, validate } from '@toolwarden/contracts';
import type { HeaderReader, Span } from '@toolwarden/telemetry';
import type { z } from 'zod';

/** What a method marked with `@Answers` receives. What it returns is the reply, as plain JSON, or a `Refusal`. */
export interface BusRequest {
  payload: Uint8Array;
  authorization: string | undefined;
  header: HeaderReader;
  span: Span;
  /** Of `performance.now()`. */
  arrivedAt: number;
}

/** For another service's message. An agent's takes the strict `parseJson`. */
export function messageIn<Schema extends z.ZodType>(
  { payload }: BusRequest,
  schema: Schema,
): z.output<Schema> {
  return validate(schema, JSON.parse(decodeText(payload)));
}

/** What the transport calls. Nest's own wrapper, for guards and pipes that no subject has, costs a dozen promises. */
export interface Answerer {
  controller: Type;
  method: (request: BusRequest) => unknown;
}

export function Answers(subject: Subject): MethodDecorator {
  return (target, name, descriptor) =>
    MessagePattern(subject, { controller: target.constructor, method: descriptor.value })(
      target,
      name,
      descriptor,
    );
}
