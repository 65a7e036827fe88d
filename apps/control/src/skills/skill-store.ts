import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { readSettings } from '@toolwarden/configuration';
import {
  LIMITS,
  type Page,
  Refusal,
  type Skill,
  SKILL_MODES,
  type SkillChange,
  type SkillQuery,
  type SkillSource,
} from '@toolwarden/contracts';
import { Database, pageOf } from '@toolwarden/database';
import { type Actor, nameOf } from '../access/actor';
import { type Change, Changes } from '../changes/changes';
import { type Scanned, SkillScanner } from './skill-scanner';
import { skills } from './table';

@Injectable()
export class SkillStore {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly scanner: SkillScanner,
  ) {}

  list(workspace_id: string, { mode, ...page }: SkillQuery): Promise<Page<Skill>> {
    return pageOf(this.database.manager, skills, { workspace_id, ...(mode && { mode }) }, page);
  }

  async get(workspace_id: string, id: string, manager = this.database.manager): Promise<Skill> {
    const skill = await manager.findOneBy(skills, { workspace_id, id });
    if (!skill) throw new Refusal('not_found', 'no such skill');
    return skill;
  }

  async register(actor: Actor, source: SkillSource): Promise<Skill> {
    const scanned = await this.scanner.scan(actor.workspaceId, source);
    return this.changes.make(actor, async (change) => {
      const known = await change.manager.findOneBy(skills, {
        workspace_id: actor.workspaceId,
        name: scanned.name,
      });
      if (known && known.source !== 'traffic')
        throw new Refusal('conflict', `a skill of that name is registered; rescan ${known.id} instead`);
      const skill = known ?? (await this.insert(change, scanned.name, 'allow', LIMITS.skills));
      // The quarantine of a skill that nobody had looked at ends with its scan. A person's choice does not.
      return this.saveScan(
        change,
        'skill.registered',
        skill.mode_set_by ? skill : { ...skill, mode: 'allow' },
        scanned,
      );
    });
  }

  /** Scans the new content, or else what was registered. */
  async rescan(actor: Actor, id: string, given: SkillSource): Promise<Skill> {
    const where = { workspace_id: actor.workspaceId, id };
    const stored = await this.database.manager.findOne(skills, {
      where,
      select: { id: true, name: true, content: true },
    });
    if (!stored) throw new Refusal('not_found', 'no such skill');
    const source = Object.keys(given).length > 0 ? given : stored.content;
    if (!source)
      throw new Refusal('conflict', 'the skill was only seen in traffic; give its files or manifest');
    const scanned = await this.scanner.scan(actor.workspaceId, source);
    if (scanned.name !== stored.name) throw new Refusal('conflict', 'that is a skill of another name');
    return this.changes.make(actor, async (change) =>
      this.saveScan(
        change,
        'skill.rescanned',
        await this.get(actor.workspaceId, id, change.manager),
        scanned,
      ),
    );
  }

  setMode(actor: Actor, id: string, { mode, reason }: SkillChange): Promise<Skill> {
    return this.changes.make(actor, async (change) => {
      const skill = await this.get(actor.workspaceId, id, change.manager);
      const chosen = { mode, mode_set_by: nameOf(actor) };
      await change.manager.update(skills, { id }, chosen);
      change.record('skill.mode_set', skill, { mode, was: skill.mode, reason });
      return { ...skill, ...chosen };
    });
  }

  remove(actor: Actor, id: string): Promise<void> {
    return this.changes.make(actor, async (change) => {
      const skill = await this.get(actor.workspaceId, id, change.manager);
      await change.manager.delete(skills, { id });
      change.record('skill.deleted', skill, { was: skill.mode });
    });
  }

  takeSighting(actor: Actor, name: string): Promise<void> {
    return this.changes.make(actor, async (change) => {
      if (await change.manager.existsBy(skills, { workspace_id: actor.workspaceId, name })) return;
      const { quarantine_new_skills } = await readSettings(change.manager, actor.workspaceId);
      const skill = await this.insert(
        change,
        name,
        quarantine_new_skills ? 'quarantine' : 'allow',
        LIMITS.sightedSkills,
      );
      change.record('skill.seen', skill, { mode: skill.mode });
    });
  }

  private async insert(change: Change, name: string, mode: Skill['mode'], limit: number): Promise<Skill> {
    const workspace_id = change.actor.workspaceId;
    if ((await change.manager.countBy(skills, { workspace_id })) >= limit)
      throw new Refusal('conflict', `the workspace has ${limit} skills already`);
    const unscanned = {
      description: '',
      tools: [],
      mode_set_by: null,
      digest: null,
      scan: null,
      scanned_at: null,
    };
    const skill: Skill = {
      id: randomUUID(),
      name,
      source: 'traffic',
      mode,
      ...unscanned,
      created_at: change.now,
    };
    await change.manager.insert(skills, { ...skill, workspace_id });
    return skill;
  }

  /** It only tightens. Giving up a tool would free that tool of the mode, so the skill keeps those too. */
  private async saveScan(
    change: Change,
    action: string,
    skill: Skill,
    { content, ...scanned }: Scanned,
  ): Promise<Skill> {
    const { mode, score, band } = scanned.scan;
    const isTighter = SKILL_MODES.indexOf(mode) > SKILL_MODES.indexOf(skill.mode);
    const saved = {
      ...skill,
      ...scanned,
      ...(isTighter && { mode, mode_set_by: null }),
      tools: [...new Set([...skill.tools, ...scanned.tools])],
      scanned_at: change.now,
    };
    await change.manager.update(skills, { id: skill.id }, { ...saved, content });
    change.record(action, skill, { mode: saved.mode, score, band, digest: scanned.digest });
    return saved;
  }
}
