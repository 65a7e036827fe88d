import { createParamDecorator } from '@nestjs/common';
import { check, decodeText, parseJson } from '@toolwarden/contracts';
import { type Policy, policySchema, readPolicyFile, toPolicy } from '@toolwarden/policy';
import { bodyOf, requestOf } from '@toolwarden/service';

/** A whole policy, as JSON or, with a YAML content type, as the file itself. */
export const PolicyBody = createParamDecorator((_data: unknown, context): Policy => {
  const request = requestOf(context);
  const bytes = bodyOf(request);
  if (!request.headers['content-type']?.includes('yaml')) {
    const checked = check(policySchema, parseJson(decodeText(bytes)));
    if (checked.ok) return toPolicy(checked.value);
  }
  // JSON is YAML too: the slower reader is the one that gives each error its line and column.
  return readPolicyFile(bytes).policy;
});
