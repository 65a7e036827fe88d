import type { Decision } from '@toolwarden/contracts';

export const TOOLS = { plain: 'read', wavering: 'export', held: 'deploy' } as const;

export function verdictIn(edition: number, tool: string): string {
  if (tool === TOOLS.held) return 'pending_approval';
  return tool === TOOLS.plain || edition % 2 === 0 ? 'allow' : 'deny';
}

/** Each rule's label names the edition, so a decision shows which rules made it, whatever revision it claims. */
export const policyOf = (edition: number) => ({
  name: 'chaos',
  is_default: true,
  default_verdict: 'deny',
  rules: Object.values(TOOLS).map((tool) => ({
    label: `${tool} in edition ${edition}`,
    tool_name_glob: tool,
    verdict: verdictIn(edition, tool),
  })),
});

export const editionIn = ({ rule }: Decision): number | undefined =>
  rule ? Number(rule.label.split(' ').at(-1)) : undefined;
