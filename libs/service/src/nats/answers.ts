import { applyDecorators, Catch, type ExceptionFilter, UseFilters } from '@nestjs/common';
import { MessagePattern } from '@nestjs/microservices';
import type { Subject } from '@toolwarden/contracts';
import type { Span } from '@toolwarden/telemetry';

/** What a method marked with `@Answers` receives. What it returns is the reply, as plain JSON. */
export interface BusRequest {
  payload: Uint8Array;
  authorization: string | undefined;
  span: Span;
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
