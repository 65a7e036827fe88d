import { z } from 'zod';

const DAY_SECONDS = 86_400;
const seconds = z
  .int()
  .min(1)
  .max(365 * DAY_SECONDS);

export const DEFAULT_TERMS = { wait_seconds: DAY_SECONDS, ttl_seconds: 900, reviewers: 1, retries: 0 };

export const approvalTermsSchema = z.strictObject({
  wait_seconds: seconds
    .default(DEFAULT_TERMS.wait_seconds)
    .describe('From the hold until it expires undecided'),
  ttl_seconds: seconds
    .default(DEFAULT_TERMS.ttl_seconds)
    .describe('From the last approval until the grant expires'),
  reviewers: z
    .int()
    .min(1)
    .max(10)
    .default(DEFAULT_TERMS.reviewers)
    .describe('How many different members must approve'),
  retries: z
    .int()
    .min(0)
    .max(100)
    .default(DEFAULT_TERMS.retries)
    .describe('How often an approved operation may run again after a transient error'),
});
export type ApprovalTerms = z.infer<typeof approvalTermsSchema>;

export const APPROVAL_STATES = ['pending', 'approved', 'rejected', 'expired', 'revoked', 'consumed'] as const;
export const approvalStateSchema = z.enum(APPROVAL_STATES);
export type ApprovalState = z.infer<typeof approvalStateSchema>;
