import {
  type DeclaredAction,
  invalidRequest,
  isJsonObject,
  OPERATION_ARGUMENTS,
  type Problem,
} from '@toolwarden/contracts';
import { namesSecret, redactSecrets } from '@toolwarden/detectors';
import { compileArgumentCheck } from './arguments';
import { placeholdersIn } from './placeholders';

/** Refuses an action that could never be sent, or that would show a secret to those who read it. */
export function checkDeclaration({
  request,
  input_schema,
}: Pick<DeclaredAction, 'request' | 'input_schema'>): void {
  compileArgumentCheck(input_schema);
  const declared = Object.keys(isJsonObject(input_schema.properties) ? input_schema.properties : {});
  const problems: Problem[] = declared
    .filter((name) => OPERATION_ARGUMENTS.includes(name))
    .map((name) => ({
      field: `input_schema.properties.${name}`,
      message: 'is a name that Toolwarden uses itself',
    }));

  for (const part of ['url', 'query', 'headers', 'body'] as const)
    for (const name of new Set(placeholdersIn(request[part])))
      if (!declared.includes(name))
        problems.push({
          field: `request.${part}`,
          message: `uses {{${name}}}, which input_schema does not declare`,
        });

  const holdsSecret = 'seems to hold a secret; put that in auth_json';
  for (const part of ['query', 'headers'] as const)
    for (const [name, value] of Object.entries(request[part]))
      if (redactSecrets(value) !== value || (namesSecret(name) && placeholdersIn(value).length === 0))
        problems.push({ field: `request.${part}.${name}`, message: holdsSecret });
  if (problems.length > 0) throw invalidRequest(problems);
}
