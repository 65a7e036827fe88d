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
  'internal.events': { caller: 'service' },
  'internal.status': { caller: 'service', broadcast: true },
} as const satisfies Record<string, SubjectSpec>;
export type Subject = keyof typeof SUBJECTS;
