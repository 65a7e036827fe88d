import type { Tool } from '@modelcontextprotocol/client';
import { digestOf, LIMITS, nameSchema, type Sighting } from '@toolwarden/contracts';
import type { ServerEntry } from '../directory/directory';
import { portableName, PSEUDO_TOOLS } from './names';
import { UpstreamFailure } from '../outbound/upstream-failure';

export interface OfferedTool {
  definition: Tool;
  digest: string;
}

/** The tools that a server offered when it was last asked. */
export class Catalogue {
  readonly tools = new Map<string, OfferedTool>();
  readonly digest: string;
  private readonly byPortableName = new Map<string, OfferedTool>();

  constructor(server: string, definitions: Tool[]) {
    if (definitions.length > LIMITS.serverTools)
      throw new UpstreamFailure('invalid', `it offers more than ${LIMITS.serverTools} tools`);
    for (const definition of definitions) {
      // No model reads these two, and some servers change them with every answer.
      const { _meta, icons: _icons, ...pinned } = definition;
      const { name } = definition;
      const canBeNamed =
        name !== '' && nameSchema.safeParse(`${server}.${name}`).success && !PSEUDO_TOOLS.includes(name);
      if (!canBeNamed || this.tools.has(name)) continue;
      const tool = { definition, digest: digestOf(pinned) };
      this.tools.set(name, tool);
      this.byPortableName.set(portableName(server, name), tool);
    }
    this.digest = digestOf([...this.tools.values()].map(({ digest }) => digest));
  }

  find(ownName: string, listedName: string): OfferedTool | undefined {
    return this.tools.get(ownName) ?? this.byPortableName.get(listedName);
  }

  isOnRecordIn({ pins }: ServerEntry): boolean {
    const recorded = [...(pins ?? [])].filter(([, { offered }]) => offered !== null);
    return (
      !!pins &&
      recorded.length === this.tools.size &&
      recorded.every(([name, { offered }]) => this.tools.get(name)?.digest === offered)
    );
  }

  get forRecord(): Sighting['tools'] {
    return [...this.tools.values()];
  }
}

/** Undefined if it may be listed and called. Another replica's sight of a change counts too. */
export function whyWithheld({ pins }: ServerEntry, { definition, digest }: OfferedTool): string | undefined {
  const pin = pins?.get(definition.name);
  if (pin?.accepted === digest && pin.offered === digest) return undefined;
  return `the tool ${pin?.accepted ? 'has changed' : 'is new'}, and is withheld until a developer accepts it`;
}
