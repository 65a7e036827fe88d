import { setTimeout } from 'node:timers/promises';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { KeyReader } from '@toolwarden/configuration';
import { bearerToken, KEY_SCOPES, LIMITS, Refusal } from '@toolwarden/contracts';
import { Admission, declaredLengthOf, type Place, requestOf, routeOf } from '@toolwarden/service';
import type { FastifyRequest } from 'fastify';

const LOOK_UP_EVERY_MS = 10_000;
const PATIENCE_MS = 250;

const isBadKey = (error: unknown) => error instanceof Refusal && error.code === 'unauthenticated';

/**
 * Gives a request a place in its workspace's share before its body is read. A key that was good
 * lately costs no read here. Whoever serves the request still authenticates it.
 */
@Injectable()
export class Doorkeeper implements CanActivate {
  constructor(
    private readonly admission: Admission,
    private readonly keys: KeyReader,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { caller, takesOwnBody } = routeOf(context.getHandler());
    if (caller === 'agent' && !takesOwnBody) await this.admit(requestOf(context));
    return true;
  }

  async admit(request: FastifyRequest, given = request.headers.authorization): Promise<void> {
    const authorization = `Bearer ${bearerToken(given)}`;
    const place = this.admission.enter(request, authorization);
    if (!place.isStrangers) {
      if (place.claimLookup(LOOK_UP_EVERY_MS)) this.lookUp(place, authorization).catch(() => undefined);
      return;
    }
    const lookup = this.lookUp(place, authorization);
    const isSmall = (declaredLengthOf(request) ?? Infinity) <= LIMITS.smallBodyBytes;
    // Without PostgreSQL a small request goes on as a stranger's, for a last known policy to decide.
    await (isSmall ? Promise.race([lookup, setTimeout(PATIENCE_MS)]) : lookup);
  }

  private async lookUp(place: Place, authorization: string): Promise<void> {
    const key = await this.keys.authenticate(authorization, ...KEY_SCOPES).catch((error: unknown) => {
      if (!isBadKey(error)) return undefined;
      place.disown();
      throw error;
    });
    if (key) place.assign(key.workspace_id);
  }
}
