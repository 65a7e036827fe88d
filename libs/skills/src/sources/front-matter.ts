import {
  describeProblem,
  type FieldPath,
  invalidRequest,
  nameSchema,
  Refusal,
  SKILL_LIMITS,
  skillDescriptionSchema,
} from '@toolwarden/contracts';
import { YamlDocument } from '@toolwarden/policy';
import { z } from 'zod';
import { toolEntries } from '../tool-use';

const LONGEST_FRONT_MATTER = 32 * 1024;
const OPENING = /^\s*---[ \t]*\n/;
const CLOSING = /\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;
/** Agents accept `description: Use when: asked` and `argument-hint: [a] [b]`, so authors write them. */
const LOOSE_VALUE = /^((?:description|when_to_use): +(?![\s"'|>])|argument-hint: +)(\S.*)$/gm;

const toolsSchema = z
  .union([z.string(), z.array(z.string())], 'must be a text or a list of texts')
  .nullish()
  .transform((written) => [...new Set(toolEntries(written ?? []))])
  .pipe(z.array(nameSchema).max(SKILL_LIMITS.tools));

const frontMatterSchema = z.looseObject({
  name: nameSchema,
  description: skillDescriptionSchema.nullish(),
  'allowed-tools': toolsSchema,
  metadata: z.looseObject({ tools: toolsSchema }).nullish(),
});

export interface FrontMatter {
  fields: z.output<typeof frontMatterSchema>;
  /** Counted from 0. */
  lineOf: (path: FieldPath) => number;
}

export function readFrontMatter(file: string, text: string): FrontMatter {
  const refuse = (message: string) => invalidRequest([{ field: file, message, line: 1 }]);
  const [opening] = OPENING.exec(text) ?? [];
  if (!opening) throw refuse('must start with front matter: a line of ---, then name and description');
  const length = text.slice(opening.length - 1).search(CLOSING);
  if (length < 0) throw refuse('its front matter has no closing line of ---');
  if (length > LONGEST_FRONT_MATTER) throw refuse('its front matter is larger than 32 KiB');

  const yaml = opening.replace(/[^\n]/g, '') + text.slice(opening.length, opening.length + length);
  try {
    return parse(yaml);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    try {
      return parse(yaml.replace(LOOSE_VALUE, (_, key: string, value: string) => key + JSON.stringify(value)));
    } catch {
      throw invalidRequest(
        (error.problems ?? []).map((problem) => ({
          ...problem,
          field: `${file}:${problem.line ?? 1}`,
          message: describeProblem(problem),
        })),
      );
    }
  }
}

function parse(yaml: string): FrontMatter {
  const document = new YamlDocument(Buffer.from(yaml));
  return {
    fields: document.read(frontMatterSchema),
    lineOf: (path) => (document.locate({ path, message: '', onName: true }).line ?? 1) - 1,
  };
}
