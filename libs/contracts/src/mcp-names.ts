/** Coding agents call an MCP tool `mcp__<server>__<tool>`. The first `__` ends the server's name, so no tool's name can move it. */
export const asPolicyName = (name: string): string => name.replace(/^mcp__(.+?)__(?=.)/s, '$1.');
