import { type Call, isModelRequest, type Skill, SKILL_MODES } from '@toolwarden/contracts';
import type { Database } from '@toolwarden/database';
import { redactSecrets } from '@toolwarden/detectors';
import { type BindingSkill, ToolIndex } from '@toolwarden/policy';
import type { KeyContext } from './key-context';
import { RevisionCache } from './revision-cache';

type Entry = Pick<Skill, 'name' | 'mode' | 'tools'>;

const READ_SKILLS = 'SELECT name, mode, tools FROM skills WHERE workspace_id = $1 ORDER BY position';

const stricter = (one: BindingSkill, other: BindingSkill) =>
  SKILL_MODES.indexOf(other.mode) > SKILL_MODES.indexOf(one.mode) ? other : one;

export interface Attribution {
  /** With the name of the skill that owns its tool. */
  call: Call;
  skill: BindingSkill | undefined;
  /** The name that the call stated, if the registry has never heard of it. */
  unknown: string | undefined;
}

/** A workspace's skills at one revision. */
export class SkillRegistry {
  readonly hasQuarantine: boolean;
  private readonly byName: Map<string, BindingSkill>;
  private readonly byTool = new ToolIndex<BindingSkill>();

  constructor(skills: Entry[]) {
    this.hasQuarantine = skills.some(({ mode }) => mode === 'quarantine');
    this.byName = new Map(skills.map((skill) => [skill.name, skill]));
    for (const skill of skills) for (const glob of skill.tools) this.byTool.add(glob, skill);
  }

  get size(): number {
    return this.byName.size;
  }

  /** Both the owner and the stated skill bind, so neither leaving a name out nor giving another helps. */
  attribute(call: Call, quarantinesNew: boolean): Attribution {
    const owners = isModelRequest(call) ? [] : this.byTool.matching(call.tool_name);
    const owner = owners.length > 0 ? owners.reduce(stricter) : undefined;
    let [skill, unknown] = [owner, undefined as string | undefined];
    if (call.skill_name !== undefined) {
      const name = this.byName.has(call.skill_name) ? call.skill_name : redactSecrets(call.skill_name);
      if (!this.byName.has(name)) unknown = name;
      const stated = this.byName.get(name) ?? { name, mode: quarantinesNew ? 'quarantine' : 'allow' };
      skill = owner ? stricter(owner, stated) : stated;
    }
    return { call: owner ? { ...call, skill_name: owner.name } : call, skill, unknown };
  }
}

/** Every change to a skill gives its workspace a new revision. */
export class SkillReader {
  private readonly cache = new RevisionCache((workspaceId) => this.read(workspaceId));

  constructor(private readonly database: Database) {}

  cached(key: KeyContext): SkillRegistry | undefined {
    return this.cache.cached(key);
  }

  at(key: KeyContext): SkillRegistry | Promise<SkillRegistry> {
    return this.cache.at(key);
  }

  async read(workspaceId: string): Promise<SkillRegistry> {
    return new SkillRegistry(await this.database.prepared<Entry>('read skills', READ_SKILLS, [workspaceId]));
  }
}
