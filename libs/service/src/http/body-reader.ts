import type { CanActivate, ExecutionContext } from '@nestjs/common';
import { LIMITS } from '@toolwarden/contracts';
import type { Admission } from './admission';
import { readBody } from './bodies';
import { requestOf } from './inputs';
import { PROBES, routeOf } from './route';

/** The last guard, so a body is read only after a service's own have let its sender in. */
export class BodyReader implements CanActivate {
  constructor(
    private readonly admission: Admission,
    private readonly defaultBytes: number,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { path, caller, bodyBytes, takesOwnBody } = routeOf(context.getHandler());
    if (takesOwnBody || PROBES.has(path)) return true;
    const request = requestOf(context);
    request.body = await readBody(
      request,
      bodyBytes ?? (caller === 'anyone' ? LIMITS.anonymousBytes : this.defaultBytes),
    );
    // Without a credential only now, or those who send slowly would keep all the strangers' places.
    if (!request.place) this.admission.enter(request);
    return true;
  }
}
