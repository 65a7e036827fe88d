import contracts from '../../dist/libs/contracts/src/index.js';
import policy from '../../dist/libs/policy/src/index.js';
import { inputTable } from './fields.mjs';
import { codes, page } from './markdown.mjs';

export function policyPage() {
  const document = contracts.jsonSchemaOf(policy.policySchema, 'input');
  const { rules, tools } = document.properties;
  const ignored = Object.keys(document.properties).filter(
    (name) => name !== 'rules' && !(name in policy.policyFields),
  );
  const clauses = rules.items.properties.args_match.properties.clauses.items.oneOf;
  const op = { enum: clauses.flatMap(({ properties }) => properties.op.enum) };

  return page(
    'Policy file',
    '[Policies](../policies.md) explains how a call is judged. An unknown field is an error.',
    inputTable(document, {
      without: ignored,
      links: { rules: 'list of [rules](#rule)', tools: 'list of [declarations](#tool-declaration)' },
    }),
    `${codes(ignored)} are ignored, so that what the API returns can be sent back as it is.`,
    '## Rule',
    inputTable(rules.items, { links: { 'args_match.clauses': 'list of [clauses](#clause)' } }),
    '## Clause',
    inputTable(
      { required: ['path', 'op'], properties: { ...clauses[0].properties, op } },
      { links: { value: 'as [the operator](../policies.md#clauses) asks' } },
    ),
    '## Tool declaration',
    inputTable(tools.items),
  );
}
