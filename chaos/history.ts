import type { Verification } from '@toolwarden/chain';

/** Every time here is in milliseconds on this one clock, which never goes back. */
export const now = (): number => performance.now();

export interface Answer {
  decisionId: string;
  allowed: boolean;
  reasonCode: string;
  repeated: boolean;
  revision?: string | undefined;
  /** Of the policy, as the deciding rule's label gives it. */
  edition?: number | undefined;
  approvalId?: string | undefined;
}

/** One request. The sends of an attempt share its `attemptId`. */
export interface Send {
  attemptId: string;
  door: string;
  subject: string;
  tool: string;
  presented?: string | undefined;
  begunAt: number;
  endedAt: number;
  answer?: Answer;
  error?: string;
  /** The error is one that a fault may cause, and not, say, that of a revoked key. */
  isOutage?: boolean;
}

/** One without an acknowledgement may have been saved all the same, and at any later time. */
export interface Edit {
  edition: number;
  begunAt: number;
  acknowledged?: { at: number; revision: string };
}

export interface Stop {
  how: 'halted' | 'revoked';
  subject: string;
  acknowledgedAt: number;
}

export interface Strike {
  fault: string;
  /** The process that it met. */
  target?: string;
  begunAt: number;
  endedAt: number;
  /** Why the fault could not be brought about. */
  missed?: string;
}

/** What the runners and the people saw, as it happened. */
export class Journal {
  readonly sends: Send[] = [];
  readonly edits: Edit[] = [];
  readonly stops: Stop[] = [];
  readonly strikes: Strike[] = [];
  readonly deaths: { name: string; at: number }[] = [];
  /** Errors that no fault explains, such as a good key that is not known. */
  readonly surprises: string[] = [];
}

export interface ChainEntry {
  id: string;
  decision?: Pick<Answer, 'decisionId' | 'allowed' | 'approvalId'> | undefined;
}

export interface Chain {
  entries: ChainEntry[];
  verification: Pick<Verification, 'ok' | 'verified_through' | 'fault'>;
}

export interface History extends Journal {
  seconds: number;
  faultsEndedAt: number;
  recovery: { at: number } | { obstacle: string };
  chain: Chain | { obstacle: string };
}
