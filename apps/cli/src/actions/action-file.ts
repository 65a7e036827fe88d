import { checkDeclaration } from '@toolwarden/actions';
import { newActionSchema } from '@toolwarden/contracts';
import { YamlDocument } from '@toolwarden/policy';
import { z } from 'zod';

const fileSchema = newActionSchema.extend({
  auth_json: z.never('does not belong in a file; use --credential-file or --credential-env').optional(),
});
export type ActionFile = z.infer<typeof fileSchema>;

export function readActionFile(bytes: Uint8Array): ActionFile {
  const action = new YamlDocument(bytes).read(fileSchema);
  checkDeclaration(action);
  return action;
}
