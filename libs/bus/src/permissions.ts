import { type KeyScope, type ServiceName, type SubjectSpec, SUBJECTS } from '@toolwarden/contracts';
import type { BusNames } from './settings';
import { CONSUMERS } from './stream-declaration';

/** Subjects that are allowed. All others are denied. */
export interface Permissions {
  publish: string[];
  subscribe: string[];
}

/** What a service does on the bus besides the requests in SUBJECTS. */
interface Duties {
  /** `append` events; `measure` the stream; `consume` it under the service's own name; `trim` it; `declare` it and its consumers. */
  record: ('append' | 'measure' | 'consume' | 'trim' | 'declare')[];
  /** The kind of event that it tells watchers of. */
  announces?: string;
  /** The topic on which its replicas hint to each other. */
  hints?: string;
}

const DUTIES: Record<ServiceName, Duties> = {
  control: { record: ['append', 'measure'] },
  audit: { record: ['measure', 'consume', 'trim', 'declare'], announces: 'checkpoint' },
  approvals: { record: ['append'], announces: 'approval', hints: 'approvals' },
  anomaly: { record: ['append', 'measure', 'consume'], announces: 'anomaly' },
  // It declares too, since decisions go on without `audit`.
  evaluation: { record: ['append', 'measure', 'declare'] },
  gateway: { record: ['append', 'measure'], hints: 'mcp' },
};

export const inboxPrefixOf = (keyId: string): string => `_INBOX.${keyId}`;
export const serviceInboxOf = (service: ServiceName): string => `_INBOX.toolwarden-${service}`;
export const declaresStream = (service: ServiceName): boolean => DUTIES[service].record.includes('declare');

/** The subjects that agents ask on, which are those of one word. */
export const agentSubjects = (prefix: string): string => `${prefix}.*`;
export const eventSubjects = (prefix: string, workspaceId: string): string =>
  `${prefix}.events.${workspaceId}.>`;

/** A key may ask and hear its own answers. Whether its scope covers the request is for the service to say. */
export function keyPermissions(
  prefix: string,
  { keyId, workspaceId, scope }: { keyId: string; workspaceId: string; scope: KeyScope },
): Permissions {
  const events = scope === 'watch' ? [eventSubjects(prefix, workspaceId)] : [];
  return { publish: [agentSubjects(prefix)], subscribe: [`${inboxPrefixOf(keyId)}.>`, ...events] };
}

export function servicePermissions(names: BusNames, service: ServiceName): Permissions {
  const { prefix } = names;
  const { record, announces, hints } = DUTIES[service];
  const subjectsWhere = (holds: (spec: SubjectSpec) => boolean) =>
    Object.entries(SUBJECTS).flatMap(([subject, spec]) => (holds(spec) ? `${prefix}.${subject}` : []));
  const answersAgents =
    subjectsWhere(({ caller, answeredBy }) => caller === 'agent' && answeredBy.includes(service)).length > 0;
  const hinted = hints ? [`${prefix}.internal.hints.${hints}`] : [];
  const onRecord = recordSubjects(names, service);

  const publish = [
    ...subjectsWhere(({ askedBy }) => askedBy.includes(service)),
    ...hinted,
    ...(announces ? [`${prefix}.events.*.${announces}.*`] : []),
    ...record.flatMap((duty) => onRecord[duty]),
    // Not NATS's allow_responses, which forgets at a reconnection, and covers any subject that an asker names.
    '_INBOX.>',
    ...(answersAgents ? ['_R_', ...names.replyPrefixes].map((inbox) => inbox.replace(/\.?$/, '.>')) : []),
  ];
  const answered = subjectsWhere(({ answeredBy }) => answeredBy.includes(service));
  return {
    publish: [...new Set(publish)],
    subscribe: [...answered, ...hinted, `${serviceInboxOf(service)}.>`],
  };
}

function recordSubjects({ prefix, stream }: BusNames, service: ServiceName) {
  const creating = (consumer: string) => [
    `$JS.API.CONSUMER.CREATE.${stream}.${consumer}`,
    `$JS.API.CONSUMER.DURABLE.CREATE.${stream}.${consumer}`,
  ];
  return {
    append: [`${prefix}.record.>`],
    measure: [
      `$JS.API.STREAM.INFO.${stream}`,
      ...CONSUMERS.map((consumer) => `$JS.API.CONSUMER.INFO.${stream}.${consumer}`),
    ],
    consume: [
      `$JS.API.CONSUMER.*.${stream}.${service}`,
      `$JS.API.CONSUMER.MSG.NEXT.${stream}.${service}`,
      `$JS.API.STREAM.MSG.GET.${stream}`,
      `$JS.ACK.${stream}.${service}.>`,
      // The longer form, which names the domain and the account first.
      `$JS.ACK.*.*.${stream}.${service}.>`,
    ],
    trim: [`$JS.API.STREAM.MSG.DELETE.${stream}`],
    declare: [
      `$JS.API.STREAM.CREATE.${stream}`,
      `$JS.API.STREAM.UPDATE.${stream}`,
      ...CONSUMERS.flatMap(creating),
    ],
  };
}
