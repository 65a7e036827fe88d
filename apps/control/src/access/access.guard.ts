import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import {
  bearerToken,
  hashToken,
  isAtLeast,
  readEnvironment,
  Refusal,
  type RouteSpec,
  takesCookie,
} from '@toolwarden/contracts';
import { Admission, requestOf, routeOf } from '@toolwarden/service';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { MemberStore, type Membership } from '../members/member-store';
import { BrowserSessions } from '../sessions/browser-sessions';

const settingsSchema = z.object({
  TOOLWARDEN_OPERATOR_TOKEN: z.string().min(32, 'must have at least 32 characters').optional(),
});

/** Lets a request through only if it comes from the caller that its route declares. */
@Injectable()
export class AccessGuard implements CanActivate {
  private readonly operatorHash: string | undefined;

  constructor(
    private readonly admission: Admission,
    private readonly members: MemberStore,
    private readonly browsers: BrowserSessions,
  ) {
    const token = readEnvironment(settingsSchema).TOOLWARDEN_OPERATOR_TOKEN;
    this.operatorHash = token && hashToken(token);
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const route = routeOf(context.getHandler());
    const { caller } = route;
    if (caller === 'anyone') return true;

    const request = requestOf(context);
    const found = await this.admit(request, route);
    if (found === 'operator') {
      if (caller === 'operator') return true;
      throw new Refusal('forbidden', "the operator's token names no workspace; use a member's token");
    }

    if (caller === 'operator' || caller === 'agent' || caller === 'relay' || caller === 'webhook')
      throw new Refusal('forbidden', `this takes the ${caller}'s token`);
    if (!isAtLeast(found.member.role, caller)) {
      throw new Refusal('forbidden', `this takes the role ${caller}, and yours is ${found.member.role}`);
    }
    request.actor = { ...found, span: request.span, ifMatch: request.headers['if-match'] };
    request.span.setAttribute('toolwarden.workspace.id', found.workspaceId);
    return true;
  }

  private async admit(request: FastifyRequest, route: RouteSpec): Promise<Membership | 'operator'> {
    const { authorization } = request.headers;
    const place = this.admission.enter(request, authorization ?? this.browsers.secretOf(request));
    try {
      const mayUseCookie = takesCookie(route) && authorization === undefined;
      const session = mayUseCookie ? await this.browsers.admit(request, route) : undefined;
      const found = session ?? (await this.bearerOf(request));
      // Each role has a share of its own, so that no viewer can keep a halt from being made.
      place.assign(found === 'operator' ? found : `${found.workspaceId} ${found.member.role}`);
      return found;
    } catch (error) {
      if (error instanceof Refusal && error.code === 'unauthenticated') place.disown();
      throw error;
    }
  }

  private async bearerOf({ headers }: FastifyRequest): Promise<Membership | 'operator'> {
    // Hashes are compared, so the time that it takes says nothing about the token.
    const tokenHash = hashToken(bearerToken(headers.authorization));
    if (tokenHash === this.operatorHash) return 'operator';
    const found = await this.members.byTokenHash(tokenHash);
    if (found) return found;
    throw new Refusal('unauthenticated', "the token is not a member's; an agent's key opens nothing here");
  }
}
