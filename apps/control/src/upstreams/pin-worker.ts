import { canonicalJson, type PinnedTool, type ToolDefinition } from '@toolwarden/contracts';
import { scanTool } from '@toolwarden/skills';
import { createTwoFilesPatch } from 'diff';
import { serveScans } from '../skills/scan-worker';
import type { ToolRow } from './tables';

const DIFF_OPTIONS = { context: 3, maxEditLength: 2_000 };

/** With sorted keys, so that only what the digest sees shows as a change. */
const linesOf = (definition: ToolDefinition | null) =>
  definition ? `${JSON.stringify(JSON.parse(canonicalJson(definition)), null, 2)}\n` : '';

function describePin({ name, state, digest, offered, accepted }: ToolRow): PinnedTool {
  const findings = offered ? scanTool(offered) : [];
  const diff = state === 'accepted' ? null : diffOf(linesOf(accepted), linesOf(offered));
  return { name, state, digest, offered, accepted, diff, findings };
}

/** Texts that are too far apart to compare quickly show as one removed and one added. */
function diffOf(before: string, after: string): string {
  const marked = (sign: string, text: string) => text.replace(/^(?=.)/gm, sign);
  return (
    createTwoFilesPatch('accepted', 'offered', before, after, undefined, undefined, DIFF_OPTIONS) ??
    `--- accepted\n+++ offered\n${marked('-', before)}${marked('+', after)}`
  ).replace(/^=+\n/, '');
}

serveScans((rows: ToolRow[]) => rows.map(describePin));
