import { Argument, type Command, Option } from 'commander';
import { lazily } from './action';
import { addSkillFileCommands } from './skill-files';

const MODES = ['allow', 'quarantine', 'block'];

export function addSkillCommands(program: Command): void {
  const skills = program.command('skills').description('scan and govern the skills that agents bring');
  const registry = () => import('../skills/registry');
  addSkillFileCommands(skills);
  skills
    .command('list')
    .description('list the skills that are registered or were seen')
    .addOption(new Option('--mode <mode>', 'only these').choices(MODES))
    .action(lazily(registry, 'listSkills'));
  skills
    .command('register [path]')
    .description("scan and register a skill's folder or manifest")
    .option('--mcp-server <server>', "a registered server's tools instead")
    .action(lazily(registry, 'registerSkill'));
  skills
    .command('show <skill>')
    .description('show a skill and its findings, by name or id')
    .action(lazily(registry, 'showSkill'));
  skills
    .command('rescan <skill> [path]')
    .description('scan a skill again, or its new content; that can only tighten its mode')
    .action(lazily(registry, 'rescanSkill'));
  skills
    .command('set-mode <skill>')
    .description("choose a skill's mode")
    .addArgument(new Argument('<mode>').choices(MODES))
    .option('--reason <text>', 'for the record')
    .action(lazily(registry, 'setSkillMode'));
  skills
    .command('remove <skill>')
    .description('forget a skill and its mode')
    .action(lazily(registry, 'removeSkill'));
}
