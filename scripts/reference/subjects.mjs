import contracts from '../../dist/libs/contracts/src/index.js';
import { code, codes, page, table } from './markdown.mjs';

const { AGENT_ROUTES, SUBJECTS } = contracts;
const ROUTE_NAMES = { evaluate_plan: 'plan' };

/** Subjects that go between the same services share a row. */
function internalRows(subjects) {
  const endsOf = ({ answeredBy, askedBy, broadcast }) =>
    `${broadcast ? 'Every replica' : codes(answeredBy)}\t${codes(askedBy)}`;
  const namesFor = (ends) => subjects.filter(([, spec]) => endsOf(spec) === ends).map(([name]) => name);
  const allEnds = new Set(subjects.map(([, spec]) => endsOf(spec)));
  return [...allEnds].sort().map((ends) => [...ends.split('\t'), codes(namesFor(ends))]);
}

export function subjectsPage() {
  const askedBy = (caller) => Object.entries(SUBJECTS).filter(([, spec]) => spec.caller === caller);
  const requests = askedBy('agent').map(([subject, { answeredBy }]) => {
    const { method, path, summary } = AGENT_ROUTES[ROUTE_NAMES[subject] ?? subject];
    return [code(subject), codes(answeredBy), code(`${method} ${path}`), summary];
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
    table(['Answered by', 'Asked by', 'Subjects'], internalRows(askedBy('service'))),
  );
}
