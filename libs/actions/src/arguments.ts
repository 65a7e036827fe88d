import { canonicalJson, fieldName, invalidRequest, type JsonObject, messageOf } from '@toolwarden/contracts';
import Ajv, { type ErrorObject, type FuncKeywordDefinition, type Options } from 'ajv';
import Ajv2020 from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import { RE2JS } from 're2js';

/** Throws a refusal that names the argument at fault. */
export type ArgumentCheck = (given: JsonObject) => void;

/** An agent chooses the text, so no pattern may take more than linear time on it. */
function linearPattern(pattern: string) {
  const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
  // Ajv tells patterns apart by their text.
  return { test: (text: string) => compiled.matcher(text).find(), toString: () => pattern };
}

const UNIQUE_ITEMS: FuncKeywordDefinition = {
  keyword: 'uniqueItems',
  type: 'array',
  schemaType: 'boolean',
  errors: false,
  error: { message: 'must not have duplicate items' },
  validate: (isAsked: boolean, items: unknown[]) =>
    !isAsked || new Set(items.map((item) => canonicalJson(item))).size === items.length,
};

// A misspelt keyword is refused, since it would check nothing.
const OPTIONS: Options = {
  strictTypes: false,
  strictTuples: false,
  ownProperties: true,
  code: { regExp: Object.assign(linearPattern, { code: 'linearPattern' }) },
};

export function compileArgumentCheck(schema: JsonObject): ArgumentCheck {
  const isDraft7 = typeof schema.$schema === 'string' && schema.$schema.includes('draft-07');
  try {
    if ('$async' in schema) throw new Error('$async is not JSON Schema');
    const ajv = addFormats(new (isDraft7 ? Ajv : Ajv2020)(OPTIONS), { mode: 'fast' });
    // Ajv's own forms of these two take quadratic time.
    ajv.addFormat('url', (text) => /^(?:https?|ftp):\/\/\S+$/i.test(text) && URL.canParse(text));
    const passes = ajv.removeKeyword('uniqueItems').addKeyword(UNIQUE_ITEMS).compile(schema);
    return (given) => {
      if (!passes(given)) throw invalidRequest((passes.errors ?? []).map(toProblem));
    };
  } catch (error) {
    throw invalidRequest([{ field: 'input_schema', message: messageOf(error) }]);
  }
}

function toProblem({ instancePath, params, message = 'is not valid' }: ErrorObject) {
  const { additionalProperty } = params as { additionalProperty?: string };
  const path = ['arguments', ...instancePath.split('/').slice(1)];
  return additionalProperty === undefined
    ? { field: fieldName(path), message }
    : { field: fieldName([...path, additionalProperty]), message: 'is not an argument of this action' };
}
