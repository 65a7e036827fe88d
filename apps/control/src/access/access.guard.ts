import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { bearerToken, hashToken, readEnvironment, Refusal, ROLES } from '@toolwarden/contracts';
import { requestOf, routeOf } from '@toolwarden/service';
import { z } from 'zod';
import { MemberStore } from '../members/member-store';

const settingsSchema = z.object({
  TOOLWARDEN_OPERATOR_TOKEN: z.string().min(32, 'must have at least 32 characters').optional(),
});

/** Lets a request through only if it comes from the caller that its route declares. */
@Injectable()
export class AccessGuard implements CanActivate {
  private readonly operatorHash: string | undefined;

  constructor(private readonly members: MemberStore) {
    const token = readEnvironment(settingsSchema).TOOLWARDEN_OPERATOR_TOKEN;
    this.operatorHash = token && hashToken(token);
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { caller } = routeOf(context.getHandler());
    if (caller === 'anyone') return true;

    const request = requestOf(context);
    // Hashes are compared, so the time that it takes says nothing about the token.
    const tokenHash = hashToken(bearerToken(request.headers.authorization));
    if (tokenHash === this.operatorHash) {
      if (caller === 'operator') return true;
      throw new Refusal('forbidden', "the operator's token names no workspace; use a member's token");
    }

    const found = await this.members.byTokenHash(tokenHash);
    if (!found)
      throw new Refusal('unauthenticated', "the token is not a member's; an agent's key opens nothing here");
    if (caller === 'operator' || caller === 'agent' || caller === 'relay' || caller === 'webhook')
      throw new Refusal('forbidden', `this takes the ${caller}'s token`);
    if (ROLES.indexOf(found.member.role) < ROLES.indexOf(caller)) {
      throw new Refusal('forbidden', `this takes the role ${caller}, and yours is ${found.member.role}`);
    }
    request.actor = { ...found, span: request.span, ifMatch: request.headers['if-match'] };
    request.span.setAttribute('toolwarden.workspace.id', found.workspaceId);
    return true;
  }
}
