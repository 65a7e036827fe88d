import type { Place } from './report';
import { lineFinder } from './text/lines';

const ENTRY = /[^\s,()]+(?:\([^()]{0,500}\)?)?/g;
const ANY_COMMAND =
  /^(?:Bash|Shell)(?:\((?:(?:(?:ba|z)?sh|python3?|node|sudo|eval|env|xargs)(?: -[ce])?[: ]?)?\*\))?$/i;
const MCP_TOOL = /\bmcp__[\w-]{1,128}/g;
const BUILT_IN = /^(?:cd|echo|printf|export|set|source|test|read|true|false|exit|local|return)$/;

/** `allowed-tools` is a list, or a text with spaces or commas between entries such as `Bash(git add:*)`. */
export const toolEntries = (written: string | readonly string[]): string[] =>
  [written].flat().flatMap((text) => text.match(ENTRY) ?? []);

/** A skill owns the calls of the tools that it provides, so a claim on all of them could shadow other skills. */
export function scanProvidedTools(tools: readonly string[], place: Place): void {
  for (const tool of tools.filter((name) => /^(?:mcp)?[*._]*$/.test(name)))
    place.flag(['broad_tools', 'high', 'claims to provide every tool'], tool);
}

export function scanAllowedTools(allowed: readonly string[], place: Place): void {
  for (const entry of allowed) {
    if (/^(?:mcp__)?\*$/.test(entry)) place.flag(['broad_tools', 'medium', 'pre-approves every tool'], entry);
    else if (ANY_COMMAND.test(entry)) place.flag(['broad_tools', 'low', 'pre-approves any command'], entry);
  }
}

/** Only a skill that lists what it uses can leave something out. Call it after the instructions are scanned. */
export function scanUndeclaredTools(
  text: string,
  { allowed, provided }: { allowed: readonly string[]; provided: readonly string[] },
  place: Place,
): void {
  if (allowed.length === 0) return;
  const flag = (at: Place, name: string) =>
    at.flag(['undeclared_tool', 'low', `uses ${name} without listing it`]);
  const listed = new Set([...allowed, ...provided].map((entry) => entry.replace(/(?:__)?\*$/, '')));
  if (listed.has('')) return;

  const lineAt = lineFinder(text);
  for (const { 0: tool, index } of text.matchAll(MCP_TOOL))
    if (!listed.has(tool) && !listed.has(tool.split('__', 2).join('__')))
      flag(place.down(lineAt(index)), tool);

  if (allowed.some((entry) => /^Bash(?:\(\*\))?$/.test(entry))) return;
  const programs = new Set(allowed.map((entry) => /^Bash\(([^\s:*)]+)/.exec(entry)?.[1]));
  for (const [program, at] of place.report.programs)
    if (!programs.has(program) && !BUILT_IN.test(program)) flag(at, program);
}
