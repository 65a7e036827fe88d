export const DEFAULT_SUBJECT_PREFIX = 'firewall.v1';

export interface SubjectSpec {
  caller: 'agent' | 'service';
  /** Every replica answers, instead of one from the queue group. */
  broadcast?: true;
}

/**
 * Every subject that a service answers, below the prefix. A key's bus credentials reach exactly
 * the one-word subjects, so a subject for services must have more than one.
 */
export const SUBJECTS = {
  evaluate: { caller: 'agent' },
  outcome: { caller: 'agent' },
  approval: { caller: 'agent' },
  'internal.admit': { caller: 'service' },
  'internal.settle': { caller: 'service' },
  'internal.approvals.list': { caller: 'service' },
  'internal.approvals.get': { caller: 'service' },
  'internal.approvals.reveal': { caller: 'service' },
  'internal.approvals.review': { caller: 'service' },
  'internal.approvals.callback': { caller: 'service' },
  'internal.approvals.halt': { caller: 'service' },
  'internal.webhooks.list': { caller: 'service' },
  'internal.webhooks.get': { caller: 'service' },
  'internal.webhooks.create': { caller: 'service' },
  'internal.webhooks.update': { caller: 'service' },
  'internal.webhooks.remove': { caller: 'service' },
  'internal.webhooks.deliveries': { caller: 'service' },
  'internal.events': { caller: 'service' },
  'internal.status': { caller: 'service', broadcast: true },
} as const satisfies Record<string, SubjectSpec>;
export type Subject = keyof typeof SUBJECTS;
