import { applyDecorators, Catch, type ExceptionFilter, UseFilters } from '@nestjs/common';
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

export class Thrown {
  constructor(readonly error: unknown) {}
}

/** Nest would log the error and replace it with its own; this hands it to the transport untouched. */
@Catch()
class PassToTransport implements ExceptionFilter {
  catch(error: unknown): Thrown {
    return new Thrown(error);
  }
}

export function Answers(subject: Subject): MethodDecorator {
  return applyDecorators(MessagePattern(subject), UseFilters(new PassToTransport()));
}
