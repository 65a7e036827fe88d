import { createParamDecorator } from '@nestjs/common';
import { check, decodeText, parseJson, validate } from '@toolwarden/contracts';
import { type Policy, policySchema, readPolicyFile, toPolicy } from '@toolwarden/policy';
import { bodyOf, requestOf } from '@toolwarden/service';

// In larger JSON an error is named by its field alone, since finding its line would hold up the service.
const LOCATED_BYTES = 2 ** 20;

/** A whole policy, as JSON or, with a YAML content type, as the file itself. */
export const PolicyBody = createParamDecorator((_data: unknown, context): Policy => {
  const request = requestOf(context);
  const bytes = bodyOf(request);
  if (!request.headers['content-type']?.includes('yaml')) {
    const json = parseJson(decodeText(bytes));
    if (bytes.length > LOCATED_BYTES) return toPolicy(validate(policySchema, json));
    const checked = check(policySchema, json);
    if (checked.ok) return toPolicy(checked.value);
  }
  // JSON is YAML too: the slower reader is the one that gives each error its line and column.
  return readPolicyFile(bytes).policy;
});
