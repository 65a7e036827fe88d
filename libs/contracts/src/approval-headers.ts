import { z } from 'zod';
import { nameSchema } from './fields';
import { invalidRequest, validate } from './problems';

export const APPROVAL_HEADERS = ['x-firewall-approval', 'x-orcarouter-firewall-approval'] as const;

const approvalIdSchema = z.object({ approval_id: nameSchema });

/** An approval's id may come in the body or in a header, and must be the same wherever it does. */
export function withApprovalHeaders<Asked extends { approval_id?: string | undefined }>(
  asked: Asked,
  header: (name: string) => string | undefined,
): Asked {
  for (const name of APPROVAL_HEADERS) {
    const approval_id = header(name);
    if (approval_id === undefined) continue;
    if ((asked.approval_id ??= approval_id) !== validate(approvalIdSchema, { approval_id }).approval_id)
      throw invalidRequest([{ field: 'approval_id', message: `differs from the header ${name}` }]);
  }
  return asked;
}
