// Turns a JSON Schema into a table with one row for each field.
import { code, codes, table } from './markdown.mjs';

const WORDS = { 'date-time': 'time', uuid: 'UUID', string: 'text', integer: 'whole number' };
const figure = (number) => (number < 1e12 ? number.toLocaleString('en') : number.toExponential());

function boundsOf({ minimum, exclusiveMinimum, maximum, maxLength, maxItems }) {
  const most = maximum ?? maxLength ?? maxItems;
  if (exclusiveMinimum !== undefined) return ` above ${exclusiveMinimum}${boundsOf({ maximum })}`;
  if (minimum !== undefined) return ` from ${figure(minimum)}${most ? ` to ${figure(most)}` : ''}`;
  return most ? ` (up to ${figure(most)})` : '';
}

function typeOf(schema) {
  const choices = schema.anyOf ?? (Array.isArray(schema.type) && schema.type.map((type) => ({ type })));
  if (choices) return [...new Set(choices.map(typeOf))].join(' or ');
  if ('const' in schema) return code(schema.const);
  if (schema.enum) return codes(schema.enum);
  if (schema.type === 'array') {
    return `list${boundsOf(schema)}${innerOf(schema) || schema.items.oneOf ? '' : ` of ${typeOf(schema.items)}`}`;
  }
  return (WORDS[schema.format] ?? WORDS[schema.type] ?? schema.type ?? 'any JSON') + boundsOf(schema);
}

/** The object whose fields stand under this one, and what joins their names. */
function innerOf(schema) {
  if (schema.items?.properties) return ['[].', schema.items];
  const object = [schema, ...(schema.anyOf ?? [])].find(({ properties }) => properties);
  return object && ['.', object];
}

function rowsOf({ properties, required = [] }, options, prefix = '') {
  return Object.entries(properties).flatMap(([name, schema]) => {
    const path = prefix + name;
    if (options.without?.includes(path)) return [];
    const link = options.links?.[path];
    const inner = !link && innerOf(schema);
    const presence = options.presence(schema, required.includes(name));
    return [
      [code(path), link ?? typeOf(schema), presence, schema.description],
      ...(inner ? rowsOf(inner[1], options, path + inner[0]) : []),
    ];
  });
}

/** For what a user writes. `links` names the fields that have a table of their own. */
export function inputTable(schema, options) {
  const presence = (field, isRequired) => {
    if (!('default' in field)) return isRequired ? 'required' : '';
    return code(typeof field.default === 'string' ? field.default : JSON.stringify(field.default));
  };
  return table(['Field', 'Type', 'Default', ''], rowsOf(schema, { ...options, presence }));
}

/** For what Toolwarden sends. */
export function outputTable(schema, options) {
  const presence = (_field, isRequired) => (isRequired ? 'yes' : '');
  return table(['Field', 'Type', 'Always', ''], rowsOf(schema, { ...options, presence }));
}
