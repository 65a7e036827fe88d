import type { Skill, SkillSource } from '@toolwarden/contracts';
import { ControlDoor } from '../doors/control-door';
import { findNamed, SKILLS } from '../doors/registry';
import { Failure } from '../terminal/failure';
import { columns, type Output } from '../terminal/output';
import { readSkill } from './read-skill';
import { scanLines } from './scan-text';

function skillLines({ name, description, source, tools, mode, mode_set_by, digest, scan }: Skill): string[] {
  return [
    ...columns([
      ['Skill', name],
      ['Description', description || null],
      ['Source', source],
      ['Tools', tools.join(', ') || null],
      ['Digest', digest],
      ['Mode', mode_set_by ? `${mode}, set by ${mode_set_by}` : mode],
    ]),
    '',
    ...(scan ? scanLines(scan) : ['Seen in traffic, and never scanned.']),
  ];
}

export async function listSkills(output: Output, { mode }: { mode?: string }): Promise<void> {
  output.list(
    await ControlDoor.open().all<Skill>(SKILLS, mode ? { mode } : {}),
    ['NAME', 'MODE', 'SET BY', 'SCORE', 'SOURCE', 'TOOLS'],
    (each) => [
      each.name,
      each.mode,
      each.mode_set_by,
      each.scan?.score,
      each.source,
      each.tools.join(', ') || null,
    ],
  );
}

export async function showSkill(output: Output, name: string): Promise<void> {
  const skill = await findNamed<Skill>(ControlDoor.open(), 'skill', name);
  output.result(skill, skillLines(skill));
}

export async function registerSkill(
  output: Output,
  path: string | undefined,
  { mcpServer }: { mcpServer?: string },
): Promise<void> {
  if (!path === !mcpServer) throw new Failure("Give either a skill's folder or manifest, or --mcp-server.");
  const source: SkillSource = path ? await readSkill(path) : { mcp_server: mcpServer };
  const control = ControlDoor.open();
  await control.confirmChange(`Scan and register ${path ?? `the server "${mcpServer}"`} as a skill?`);
  const skill = await control.send<Skill>('POST', SKILLS, source);
  output.result(skill, skillLines(skill));
}

export async function rescanSkill(output: Output, name: string, path: string | undefined): Promise<void> {
  const source = path ? await readSkill(path) : {};
  const control = ControlDoor.open();
  const known = await findNamed<Skill>(control, 'skill', name);
  await control.confirmChange(`Scan the skill "${known.name}" again?`);
  const skill = await control.send<Skill>('POST', `${SKILLS}/${known.id}/rescan`, source);
  output.result(skill, skillLines(skill));
}

export async function setSkillMode(
  output: Output,
  name: string,
  mode: Skill['mode'],
  { reason }: { reason?: string },
): Promise<void> {
  const control = ControlDoor.open();
  const known = await findNamed<Skill>(control, 'skill', name);
  await control.confirmChange(`Set the skill "${known.name}" to ${mode}?`, () =>
    Promise.resolve(skillLines(known)),
  );
  const skill = await control.send<Skill>('PATCH', `${SKILLS}/${known.id}`, { mode, reason });
  output.result(skill, `"${skill.name}" went from ${known.mode} to ${skill.mode}.`);
}

export async function removeSkill(output: Output, name: string): Promise<void> {
  const control = ControlDoor.open();
  const skill = await findNamed<Skill>(control, 'skill', name);
  await control.confirmChange(`Forget the skill "${skill.name}", and its mode ${skill.mode}?`);
  await control.send('DELETE', `${SKILLS}/${skill.id}`);
  output.result({ id: skill.id, deleted: true }, `Removed "${skill.name}".`);
}
