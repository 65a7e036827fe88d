import { z } from 'zod';

const DAY_SECONDS = 86_400;
const seconds = z
  .int()
  .min(1)
  .max(365 * DAY_SECONDS);

export const approvalTermsSchema = z.strictObject({
  wait_seconds: seconds.default(DAY_SECONDS).describe('How long the call waits for its reviewers'),
  ttl_seconds: seconds.default(900).describe('How long the grant lasts, from the approval'),
  reviewers: z.int().min(1).max(10).default(1).describe('How many different members must approve'),
  retries: z
    .int()
    .min(0)
    .max(100)
    .default(0)
    .describe('How often an approved operation may run again after a transient error'),
});
export type ApprovalTerms = z.infer<typeof approvalTermsSchema>;

export const APPROVAL_STATES = ['pending', 'approved', 'rejected', 'expired', 'revoked', 'consumed'] as const;
export const approvalStateSchema = z.enum(APPROVAL_STATES);
export type ApprovalState = z.infer<typeof approvalStateSchema>;
