import { type ServiceName, SERVICES } from './status';

export const DEFAULT_SUBJECT_PREFIX = 'firewall.v1';

export interface SubjectSpec {
  caller: 'agent' | 'service';
  answeredBy: readonly ServiceName[];
  /** The bus lets no other service ask. */
  askedBy: readonly ServiceName[];
  /** Every replica answers, instead of one from the queue group. */
  broadcast?: true;
}

/** The gateway asks for the agents that speak HTTP. */
const forAgents = (service: ServiceName): SubjectSpec => ({
  caller: 'agent',
  answeredBy: [service],
  askedBy: ['gateway'],
});

const to = (service: ServiceName, { from }: { from: ServiceName[] }): SubjectSpec => ({
  caller: 'service',
  answeredBy: [service],
  askedBy: from,
});

/**
 * Every subject that a service answers, below the prefix. A key's bus credentials reach exactly
 * the one-word subjects, so a subject for services must have more than one.
 */
export const SUBJECTS = {
  evaluate: forAgents('evaluation'),
  evaluate_plan: forAgents('evaluation'),
  outcome: forAgents('evaluation'),
  approval: forAgents('approvals'),
  anomalies: forAgents('anomaly'),
  'internal.evaluate': to('evaluation', { from: ['gateway'] }),
  'internal.offers': to('evaluation', { from: ['gateway'] }),
  'internal.inbound': to('evaluation', { from: ['gateway'] }),
  'internal.outcome': to('evaluation', { from: ['gateway'] }),
  'internal.demo.play': to('evaluation', { from: ['control'] }),
  'internal.admit': to('approvals', { from: ['evaluation'] }),
  'internal.settle': to('approvals', { from: ['evaluation', 'gateway'] }),
  'internal.approvals.list': to('approvals', { from: ['control'] }),
  'internal.approvals.get': to('approvals', { from: ['control'] }),
  'internal.approvals.reveal': to('approvals', { from: ['control'] }),
  'internal.approvals.review': to('approvals', { from: ['control'] }),
  'internal.approvals.callback': to('approvals', { from: ['gateway'] }),
  'internal.approvals.halt': to('approvals', { from: ['control'] }),
  'internal.webhooks.list': to('approvals', { from: ['control'] }),
  'internal.webhooks.get': to('approvals', { from: ['control'] }),
  'internal.webhooks.create': to('approvals', { from: ['control'] }),
  'internal.webhooks.update': to('approvals', { from: ['control'] }),
  'internal.webhooks.remove': to('approvals', { from: ['control'] }),
  'internal.webhooks.deliveries': to('approvals', { from: ['control'] }),
  'internal.webhooks.notify': to('approvals', { from: ['anomaly'] }),
  'internal.findings.list': to('anomaly', { from: ['control'] }),
  'internal.findings.get': to('anomaly', { from: ['control'] }),
  'internal.findings.events': to('anomaly', { from: ['control'] }),
  'internal.snoozes.list': to('anomaly', { from: ['control'] }),
  'internal.snoozes.create': to('anomaly', { from: ['control'] }),
  'internal.snoozes.end': to('anomaly', { from: ['control'] }),
  'internal.baselines.status': to('anomaly', { from: ['control'] }),
  'internal.baselines.week': to('anomaly', { from: ['control'] }),
  'internal.baselines.import': to('anomaly', { from: ['control'] }),
  'internal.baselines.paths': to('anomaly', { from: ['control'] }),
  'internal.halts.run': to('control', { from: ['anomaly'] }),
  'internal.credentials.seal': to('gateway', { from: ['control'] }),
  'internal.credentials.reseal': to('gateway', { from: ['control'] }),
  'internal.sealing.approvals': to('approvals', { from: ['control'] }),
  'internal.sealing.gateway': to('gateway', { from: ['control'] }),
  'internal.sealing.rings': {
    caller: 'service',
    answeredBy: ['approvals', 'gateway'],
    askedBy: ['control'],
    broadcast: true,
  },
  'internal.servers.probe': to('gateway', { from: ['control'] }),
  'internal.servers.sighted': to('control', { from: ['gateway'] }),
  'internal.skills.sighted': to('control', { from: ['evaluation'] }),
  'internal.dispatches.list': to('gateway', { from: ['control'] }),
  'internal.dispatches.settle': to('gateway', { from: ['control'] }),
  'internal.events': to('audit', { from: ['control'] }),
  'internal.events.tail': to('audit', { from: ['control'] }),
  'internal.events.calls': to('audit', { from: ['control'] }),
  'internal.events.roll_ups': to('audit', { from: ['control'] }),
  'internal.events.timeline': to('audit', { from: ['control'] }),
  'internal.events.tools': to('audit', { from: ['control'] }),
  'internal.checkpoints.list': to('audit', { from: ['control'] }),
  'internal.checkpoints.fresh': to('audit', { from: ['control'] }),
  'internal.checkpoints.keys': to('audit', { from: ['control'] }),
  'internal.export.open': to('audit', { from: ['control'] }),
  'internal.export.read': to('audit', { from: ['control'] }),
  'internal.studies.start': to('audit', { from: ['control'] }),
  'internal.studies.get': to('audit', { from: ['control'] }),
  'internal.studies.cancel': to('audit', { from: ['control'] }),
  'internal.status': { caller: 'service', answeredBy: SERVICES, askedBy: ['control'], broadcast: true },
} as const satisfies Record<string, SubjectSpec>;
export type Subject = keyof typeof SUBJECTS;
