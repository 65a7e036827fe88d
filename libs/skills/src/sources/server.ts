import {
  digestOf,
  type FieldPath,
  fieldName,
  nameSchema,
  type SkillFinding,
  validate,
} from '@toolwarden/contracts';
import { z } from 'zod';
import { scanMentionedCommands } from '../code/embedded-commands';
import { scanWords } from '../content';
import { Report, type ScannedSkill } from '../report';
import { isTooDeep, textsIn } from '../text/fields';
import { scanUnrendered } from '../text/hidden-text';
import { withPlainLineEnds } from '../text/lines';
import { TOOL_PHRASES } from '../text/phrases';
import { scanProvidedTools } from '../tool-use';

/** As `tools/list` gives it. Every other field is read too. */
export interface ToolDefinition {
  name: string;
  description?: string;
  inputSchema?: unknown;
}

const serverSchema = z.object({ name: nameSchema, tools: z.array(z.looseObject({ name: z.string() })) });

/** A model sees the whole definition, so an attack can be in any text of it: a default, an enum, a field's name. */
export function scanDefinition(tool: object, base: FieldPath, report: Report): void {
  const seen = new Set<string>();
  if (isTooDeep(tool)) report.in(fieldName(base)).flag(['opaque', 'medium', 'is nested too deep to read']);
  for (const [written, path, parent] of textsIn(tool)) {
    if (/^\w{0,12}$/.test(written) || seen.size === seen.add(written).size) continue;
    const place = report.in(fieldName([...base, ...path]));
    const isName = parent === undefined || path.at(-1) === 'name';
    const text = withPlainLineEnds(isName ? written.replaceAll('_', ' ') : written);
    scanWords(text, place, TOOL_PHRASES);
    scanUnrendered(text, place);
    scanMentionedCommands(text, place);
  }
}

export function scanTool(tool: ToolDefinition): SkillFinding[] {
  const report = new Report();
  scanDefinition(tool, [tool.name], report);
  return report.toScan().findings;
}

export function scanServer(server: { name: string; tools: readonly ToolDefinition[] }): ScannedSkill {
  const { name, tools } = validate(serverSchema, server);
  const report = new Report();
  for (const tool of tools) scanDefinition(tool, [tool.name], report);
  scanProvidedTools([`${name}.*`], report.in('name'));
  return {
    name,
    description: `The tools of the MCP server ${name}`,
    tools: [`${name}.*`],
    // A server may list its tools in any order.
    digest: digestOf({
      server: name,
      tools: tools.map((tool) => (isTooDeep(tool) ? tool.name : digestOf(tool))).sort(),
    }),
    scan: report.toScan(),
  };
}
