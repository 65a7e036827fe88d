import { readdirSync, readFileSync } from 'node:fs';
import contracts from '../../dist/libs/contracts/src/index.js';
import { code, codes, page, table } from './markdown.mjs';

const { AGENT_ROUTES, SUBJECTS } = contracts;
const ROUTE_NAMES = { evaluate_plan: 'plan' };

function subjectsAnsweredBy(service) {
  const folder = `apps/${service}/src`;
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.controller.ts'))
    .flatMap((file) => [...readFileSync(`${folder}/${file}`, 'utf8').matchAll(/@Answers\('([^']+)'/g)])
    .map(([, subject]) => subject)
    .sort();
}

export function subjectsPage() {
  const services = contracts.SERVICES.map((service) => [code(service), subjectsAnsweredBy(service)]);
  const open = Object.keys(SUBJECTS).filter((subject) => !subject.includes('.'));
  const broadcasts = Object.keys(SUBJECTS).filter((subject) => SUBJECTS[subject].broadcast);
  const requests = open.map((subject) => {
    const { method, path, summary } = AGENT_ROUTES[ROUTE_NAMES[subject] ?? subject];
    const [service] = services.find(([, subjects]) => subjects.includes(subject));
    return [code(subject), service, code(`${method} ${path}`), summary];
  });

  return page(
    'NATS subjects',
    `All are under ${code(contracts.DEFAULT_SUBJECT_PREFIX)}, or the prefix in \`TOOLWARDEN_SUBJECT_PREFIX\`.`,
    '## Requests from runners',
    'They take the header `Authorization: Bearer <key>`. What HTTP has in the path or the query is a field of the JSON body.',
    table(['Subject', 'Answered by', 'The same over HTTP', ''], requests),
    '## Events for watchers',
    'A `watch` key may subscribe under `events.<workspace_id>`. Each message is a structured CloudEvent.',
    table(
      ['Subject', 'Its last word', ''],
      [
        ['`approval.<state>`', codes(contracts.APPROVAL_STATES), '[Approvals](../approvals.md#events)'],
        ['`anomaly.<kind>`', codes(contracts.FINDING_KINDS), '[Anomalies](../anomalies.md#subscribing)'],
        ['`checkpoint.signed`', '', '[Evidence](../evidence.md#checkpoints)'],
      ],
    ),
    '## Between the services',
    'These may change in any release. They ask for no key, so [bus permissions](../threat-model.md#who-is-trusted) alone guard them, ' +
      'as they do the event stream under `record` and the hints under `internal.hints`.',
    table(
      ['Answered by', 'Subjects'],
      [
        ...services.map(([name, all]) => [name, codes(all.filter((subject) => !open.includes(subject)))]),
        ['Every replica', codes(broadcasts)],
      ],
    ),
  );
}
