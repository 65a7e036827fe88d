// What the other services ask of `approvals`.
import { z } from 'zod';
import { approvalTermsSchema } from './approval-terms';
import { approvalQuerySchema, heldCallSchema, reviewDecisionSchema, reviewerSchema } from './approvals';
import type { Call } from './call';
import { decisionSchema } from './decision';
import { actorSchema } from './events';
import { idSchema } from './fields';
import { isJsonObject } from './json';
import { outcomeSchema } from './outcome';
import { pageQuerySchema } from './page';
import { newWebhookSchema, webhookChangeSchema } from './webhooks';

const holdSchema = z.object({
  terms: approvalTermsSchema,
  rule_digest: z.string().describe('Changes when the rule is edited'),
});
export type Hold = z.infer<typeof holdSchema>;

export const inWorkspaceSchema = z.object({ workspace_id: idSchema });
export const oneInWorkspaceSchema = inWorkspaceSchema.extend({ id: idSchema });

/** A call that the policy holds, or that it allows and that names an operation. */
export const admissionSchema = inWorkspaceSchema.extend({
  subject: z.string(),
  call: z.custom<Call>(isJsonObject).describe('With its arguments only if it may be held'),
  call_digest: z.string(),
  told: heldCallSchema.describe('What events and notices may say of the call'),
  attempt_digest: z.string().optional(),
  decision: decisionSchema.describe("The policy's own"),
  hold: holdSchema.optional(),
  resumes: z
    .boolean()
    .optional()
    .describe('The gateway vouches that an unfinished run may be taken up again'),
});
export type Admission = z.infer<typeof admissionSchema>;

export const settlementSchema = inWorkspaceSchema.extend({ outcome: outcomeSchema });

export const approvalListSchema = inWorkspaceSchema.extend({ query: approvalQuerySchema });

export const reviewRequestSchema = oneInWorkspaceSchema.extend({
  decision: reviewDecisionSchema,
  reviewer: reviewerSchema,
  reason: z.string().nullish(),
});
export type ReviewRequest = z.infer<typeof reviewRequestSchema>;

export const SIGNATURE_HEADERS = ['webhook-id', 'webhook-timestamp', 'webhook-signature'] as const;

export const signedCallbackSchema = z.object({
  id: z.string(),
  headers: z.record(z.string(), z.string()),
  body: z.base64(),
});
export type SignedCallback = z.infer<typeof signedCallbackSchema>;

export const byAdminSchema = inWorkspaceSchema.extend({ actor: actorSchema });
export type ByAdmin = z.infer<typeof byAdminSchema>;

export const oneByAdminSchema = byAdminSchema.extend({ id: idSchema });

export const webhookListSchema = inWorkspaceSchema.extend({ query: pageQuerySchema });
export const webhookCreationSchema = byAdminSchema.extend({ webhook: newWebhookSchema });
export const webhookUpdateSchema = oneByAdminSchema.extend({ change: webhookChangeSchema });
export const deliveryListSchema = oneInWorkspaceSchema.extend({ query: pageQuerySchema });
