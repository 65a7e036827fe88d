import { checkDeclaration } from '@toolwarden/actions';
import { type DeclaredAction, newActionSchema } from '@toolwarden/contracts';
import { YamlDocument } from '@toolwarden/policy';
import { structuredPatch } from 'diff';
import { stringify } from 'yaml';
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
