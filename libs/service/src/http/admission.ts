import { Injectable } from '@nestjs/common';
import { hashToken, readEnvironment } from '@toolwarden/contracts';
import type { FastifyRequest, RouteOptions } from 'fastify';
import { z } from 'zod';
import { whenOver } from './endings';
import { Place } from './place';
import { Room } from './room';

declare module 'fastify' {
  interface FastifyRequest {
    place?: Place;
  }
}

const settingsSchema = z.object({
  TOOLWARDEN_HTTP_REQUESTS: z.coerce.number().int().min(10).default(10_000),
  // Twice the largest body.
  TOOLWARDEN_HTTP_BODY_MIB: z.coerce.number().int().min(64).default(256),
});

/** Bounds the requests that a door has in hand, and the bytes of their bodies. It authenticates nobody. */
@Injectable()
export class Admission {
  private readonly room: Room;

  constructor() {
    const settings = readEnvironment(settingsSchema);
    this.room = new Room(settings.TOOLWARDEN_HTTP_REQUESTS, settings.TOOLWARDEN_HTTP_BODY_MIB * 2 ** 20);
  }

  /** Throws a retryable refusal if there is no room. The door frees the place. */
  enter(request: FastifyRequest, credential?: string): Place {
    return (request.place = new Place(this.room, credential && hashToken(credential)));
  }
}

/** A place is kept until the answer is out and the work is done, since a client may leave before either. */
export function freeingPlaces(route: RouteOptions): void {
  const { handler } = route;
  route.handler = function (request, reply) {
    const free = () => {
      const { place } = request;
      // A stranger could keep it by not reading the answer.
      if (!place || place.isStrangers) place?.leave();
      else whenOver(reply.raw, () => place.leave());
    };
    const work = handler.call(this, request, reply);
    if (work instanceof Promise) work.then(free, free);
    return work;
  };
}
