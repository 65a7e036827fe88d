import contracts from '../../dist/libs/contracts/src/index.js';
import { inputTable, outputTable } from './fields.mjs';
import { code, codes, page } from './markdown.mjs';

const input = (schema) => contracts.jsonSchemaOf(schema, 'input');
const output = (schema) => contracts.jsonSchemaOf(schema, 'output');
const namesIn = (schema) => Object.keys(schema.properties);

export const messagesPage = () =>
  page(
    'Messages',
    'The same on NATS and HTTP. [Calls and decisions](../calls.md) explains them. ' +
      'An unknown field in a request is an error; answers gain fields in later releases.',
    '## Call',
    inputTable(input(contracts.callSchema)),
    '## Decision',
    outputTable(output(contracts.decisionSchema), {
      links: { 'operation.result': '[outcome](#outcome) or null' },
    }),
    '## Outcome',
    inputTable(input(contracts.outcomeSchema)),
    'Its answer:',
    outputTable(output(contracts.outcomeReceiptSchema)),
    '## Error',
    outputTable(output(contracts.errorReplySchema)),
  );

export function settingsPage() {
  const settings = input(contracts.settingsSchema);
  for (const [name, value] of Object.entries(contracts.DEFAULT_SETTINGS)) {
    settings.properties[name].default = value;
  }
  return page(
    'Workspace settings',
    '`PUT` or `PATCH /api/workspace/firewall/settings` changes the settings that it is given and keeps the rest. ' +
      "The services' own settings are in [Operations](../operations.md#settings).",
    inputTable(settings, { links: { guardrails: '[`secrets` and `pii`](../guardrails.md)' } }),
  );
}

/** The messages whose fields an event of each type repeats. */
const REPEATS = {
  decision: { call: input(contracts.callSchema), decision: output(contracts.decisionSchema) },
  outcome: { outcome: input(contracts.outcomeSchema) },
};

function eventSection(event, common) {
  const type = event.properties.type.const;
  // In an event `arguments` are what the record kept, so they have a row of their own.
  const repeated = Object.entries(REPEATS[type] ?? {}).map(([message, schema]) => [
    message,
    namesIn(schema).filter((name) => name in event.properties && name !== 'arguments'),
  ]);
  return [
    `## ${code(type)}`,
    ...repeated.map(([message, names]) => `From the [${message}](messages.md#${message}): ${codes(names)}.`),
    outputTable(event, { without: [...common, ...repeated.flatMap(([, names]) => names)] }),
  ];
}

export function eventsPage() {
  const events = output(contracts.eventSchema).oneOf;
  const own = namesIn(events[0]);
  const common = own.filter((name) => events.every(({ properties }) => name in properties));
  const link = output(contracts.chainLinkSchema);
  const type = { enum: events.map(({ properties }) => properties.type.const) };
  const envelope = {
    required: [...events[0].required, ...link.required],
    properties: { ...events[0].properties, type, ...link.properties },
  };
  return page(
    'Events',
    'Every entry of [the record](../record.md) has these fields, and those of its type.',
    outputTable(envelope, { without: own.filter((name) => !common.includes(name)) }),
    events.flatMap((event) => eventSection(event, common)),
    '## Findings',
    'An [anomaly](../anomalies.md#subscribing) is no entry of the record. It is sent as this CloudEvent.',
    outputTable(output(contracts.findingEventSchema)),
  );
}
