import { digestOfText } from '@toolwarden/contracts';
import type { StateScope } from '@toolwarden/policy';

/**
 * A stored format. A state changes in one script with its receipts and attempts, so a Redis cluster must
 * keep them on one node, which the braces ask for. They hold the workspace, since an outcome names no run.
 */
const keyOf = (kind: string, workspaceId: string, name: string) =>
  `toolwarden:${kind}:{${workspaceId}}:${name}`;

export const stateKeyOf = (workspaceId: string, { name }: StateScope): string =>
  keyOf('run', workspaceId, digestOfText(name).slice(-32));
export const receiptKeyOf = (workspaceId: string, decisionId: string): string =>
  keyOf('receipt', workspaceId, decisionId);
export const attemptKeyOf = (workspaceId: string, attemptDigest: string): string =>
  keyOf('spent', workspaceId, attemptDigest);
