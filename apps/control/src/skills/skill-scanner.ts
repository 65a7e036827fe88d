import { Injectable } from '@nestjs/common';
import { readSettings } from '@toolwarden/configuration';
import { idSchema, Refusal, type Skill, type SkillSource } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { redactSecrets } from '@toolwarden/detectors';
import { scanFolder, scanManifest, type ScannedSkill, scanServer } from '@toolwarden/skills';
import { servers, tools } from '../upstreams/tables';

export interface Scanned extends ScannedSkill {
  source: Skill['source'];
  content: SkillSource;
}

/** Gives the scan what it needs of the workspace: the trusted signers, or a server's tools. */
@Injectable()
export class SkillScanner {
  constructor(private readonly database: Database) {}

  async scan(workspaceId: string, content: SkillSource): Promise<Scanned> {
    const { skill_signers } = await readSettings(this.database.manager, workspaceId);
    const { files, manifest, mcp_server = '' } = content;
    const [source, skill] = files
      ? (['folder', scanFolder(files, skill_signers)] as const)
      : manifest
        ? (['manifest', scanManifest(manifest, skill_signers)] as const)
        : (['mcp_server', scanServer(await this.offeredBy(workspaceId, mcp_server))] as const);
    return { ...skill, description: redactSecrets(skill.description), source, content };
  }

  private async offeredBy(workspace_id: string, nameOrId: string) {
    const { manager } = this.database;
    const wanted = idSchema.safeParse(nameOrId).success ? { id: nameOrId } : { name: nameOrId };
    const server = await manager.findOne(servers, {
      where: { workspace_id, ...wanted },
      select: { id: true, name: true, is_pinned: true },
    });
    if (!server) throw new Refusal('not_found', 'mcp_server: no such server');
    if (!server.is_pinned)
      throw new Refusal('conflict', 'mcp_server: it has not listed its tools yet; probe it');
    const rows = await manager.findBy(tools, { server_id: server.id });
    return { name: server.name, tools: rows.flatMap(({ offered }) => offered ?? []) };
  }
}
