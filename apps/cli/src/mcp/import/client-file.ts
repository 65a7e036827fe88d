import { decodeText, invalidRequest, isJsonObject, type JsonObject } from '@toolwarden/contracts';
import { getNodeValue, type ParseError, parseTree } from 'jsonc-parser';
import { syntaxProblem } from '../../files/commented-json';

export interface ClientEntry {
  name: string;
  fields: unknown;
  /** Set for an entry of one project in ~/.claude.json. */
  project?: string;
  isSwitchedOff: boolean;
}

export interface ClientFile {
  /** The field under which this client lists its servers. */
  section: 'mcpServers' | 'servers';
  entries: ClientEntry[];
}

const TOML_TABLE = /^\s*\[mcp_servers[.\]]/m;

const refuse = (message: string) => invalidRequest([{ field: '', message }]);
const objectIn = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});

export function readClientFile(bytes: Uint8Array): ClientFile {
  const root = objectIn(parse(decodeText(bytes)));
  // VS Code's settings.json has its servers here, and Gemini CLI its exclusions.
  const mcp = objectIn(root.mcp);
  const entries = [
    ...[root.mcpServers, root.servers, mcp.servers].flatMap((servers) => entriesOf(servers, mcp.excluded)),
    ...Object.entries(objectIn(root.projects)).flatMap(([project, settings]) => {
      const { mcpServers, disabledMcpServers } = objectIn(settings);
      return entriesOf(mcpServers, disabledMcpServers).map((entry) => ({ ...entry, project }));
    }),
  ];
  if (entries.length === 0)
    throw refuse('lists no MCP server: there is none by name under "mcpServers" or "servers"');
  return { section: (root.servers ?? mcp.servers) ? 'servers' : 'mcpServers', entries };
}

function entriesOf(servers: unknown, excluded: unknown): ClientEntry[] {
  return Object.entries(objectIn(servers)).map(([name, fields]) => {
    const { disabled, enabled } = objectIn(fields);
    const isExcluded = Array.isArray(excluded) && excluded.includes(name);
    return { name, fields, isSwitchedOff: disabled === true || enabled === false || isExcluded };
  });
}

/** As leniently as the clients do. The errors never quote the file, which holds secrets. */
function parse(text: string): unknown {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return tree && getNodeValue(tree);
  if (TOML_TABLE.test(text))
    throw refuse(
      'is TOML, as Codex writes it, and only JSON is read; register each server with "toolwarden mcp add"',
    );
  throw invalidRequest([syntaxProblem(text, first)]);
}
