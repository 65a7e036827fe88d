import { createParamDecorator } from '@nestjs/common';
import { LIMITS } from '@toolwarden/contracts';
import { bodyOf, requestOf, routeOf } from '@toolwarden/service';
import { DOCUMENT_SCHEMAS } from './jobs';
import { runAside } from './side-thread';

/** For the spec of a route whose body is read by `DocumentBody` or `PolicyBody`. */
export const LARGE_BODY = { bodyBytes: LIMITS.policyBytes };

/** As `ValidBody`, for a body that may be as large as a policy. */
export const DocumentBody = createParamDecorator((_data: unknown, context) => {
  const bytes = bodyOf(requestOf(context));
  const { body } = routeOf(context.getHandler());
  const schemaIndex = DOCUMENT_SCHEMAS.findIndex((schema) => schema === body);
  return runAside('body', { bytes, schemaIndex }, bytes.length);
});
