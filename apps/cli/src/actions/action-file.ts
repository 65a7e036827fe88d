import { checkDeclaration } from '@toolwarden/actions';
import { type DeclaredAction, newActionSchema } from '@toolwarden/contracts';
import { YamlDocument } from '@toolwarden/policy';
import { structuredPatch } from 'diff';
import { stringify } from 'yaml';
import { z } from 'zod';

const { shape } = newActionSchema;

// A field that is taken out of the file must go back to its default, which the API's PATCH would not do.
const fileSchema = newActionSchema.extend({
  description: shape.description.default(''),
  input_schema: shape.input_schema.default({ type: 'object', additionalProperties: false }),
  idempotent: shape.idempotent.default(false),
  timeout_seconds: shape.timeout_seconds.default(60),
  allow_private: shape.allow_private.default(false),
  enabled: shape.enabled.default(true),
  auth_json: z.never('does not belong in a file; use --credential-file or --credential-env').optional(),
});
export type ActionFile = z.infer<typeof fileSchema>;

export function readActionFile(bytes: Uint8Array): ActionFile {
  const action = new YamlDocument(bytes).read(fileSchema);
  checkDeclaration(action);
  return action;
}

/** Empty when the two are the same. */
export function actionDiff(current: DeclaredAction | undefined, wanted: ActionFile): string[] {
  const text = (action: object | undefined) =>
    action
      ? stringify({ ...action, id: undefined, created_at: undefined }, { sortMapEntries: true, lineWidth: 0 })
      : '';
  return structuredPatch('', '', text(current), text(wanted)).hunks.flatMap(({ lines }, index) =>
    index > 0 ? ['...', ...lines] : lines,
  );
}
