import { realpathSync } from 'node:fs';
import { Document, isMap, visit } from 'yaml';
import { requireLocalStack } from '../../stack/stack-file';
import type { ClientFile } from './client-file';
import type { Step } from './plan';

/** Undefined if there is no stdio server. */
export function gatewayFile(steps: Step[], workspace: string): string | undefined {
  const servers = steps.flatMap((step) =>
    step.result === 'stdio' ? { name: step.name, workspaces: [workspace], ...step.declaration } : [],
  );
  if (servers.length === 0) return undefined;
  const document = new Document({ servers }, { aliasDuplicateObjects: false });
  visit(document, {
    Seq: (_key, list) => void (list.flow = !list.items.some(isMap)),
    Map: (_key, map) => void (map.flow = map.has('from_env')),
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** The bridge, since every client can start a program, and no two name an HTTP server alike. */
export function clientEntry(section: ClientFile['section']): object {
  const toolwarden = {
    // In full: a desktop client has neither this shell's PATH nor its directory.
    command: process.execPath,
    args: [realpathSync(process.argv[1] ?? ''), 'mcp'],
    env: { TOOLWARDEN_URL: gatewayUrl(), TOOLWARDEN_KEY: '<a key from "toolwarden keys create">' },
  };
  return { [section]: { toolwarden } };
}

function gatewayUrl(): string {
  const { TOOLWARDEN_URL = '', TOOLWARDEN_CONTROL_URL } = process.env;
  const given = URL.parse(TOOLWARDEN_URL);
  if (given?.protocol.startsWith('http')) return given.origin + given.pathname.replace(/\/+$/, '');
  return TOOLWARDEN_CONTROL_URL
    ? "<the gateway's HTTP address>"
    : requireLocalStack('TOOLWARDEN_URL').gateway_url;
}
