import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { readSettings } from '@toolwarden/configuration';
import { idSchema, Refusal, type Skill, type SkillSource } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import type { ScannedSkill } from '@toolwarden/skills';
import { servers, tools } from '../upstreams/tables';
import { ScanThread } from './scan-thread';
import type { SkillJob } from './skill-worker';

export interface Scanned extends ScannedSkill {
  source: Skill['source'];
  content: SkillSource;
}

/** Gives the scan what it needs of the workspace: the trusted signers, or a server's tools. */
@Injectable()
export class SkillScanner {
  private readonly thread = new ScanThread<SkillJob, ScannedSkill>(join(__dirname, 'skill-worker.js'));

  constructor(private readonly database: Database) {}

  async scan(workspaceId: string, content: SkillSource): Promise<Scanned> {
    const job = await this.jobFor(workspaceId, content);
    return { ...(await this.thread.run(job)), source: job.source, content };
  }

  private async jobFor(
    workspaceId: string,
    { files, manifest, mcp_server = '' }: SkillSource,
  ): Promise<SkillJob> {
    const { skill_signers: signers } = await readSettings(this.database.manager, workspaceId);
    if (files) return { source: 'folder', files, signers };
    if (manifest) return { source: 'manifest', manifest, signers };
    return { source: 'mcp_server', server: await this.offeredBy(workspaceId, mcp_server) };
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
