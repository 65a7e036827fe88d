import type { Command } from 'commander';
import { lazily } from './action';

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function addSkillFileCommands(skills: Command): void {
  skills
    .command('scan <path>')
    .description("scan a skill's folder or manifest, with no server; exits with 1 unless it is allowed")
    .option('--trust <public key>', "a publisher's Ed25519 key, or its file; may be repeated", collect)
    .action(lazily(() => import('../skills/scan'), 'scan'));
  skills
    .command('sign <path>')
    .description("write a folder's SKILL.sig, or print a manifest with its signature")
    .requiredOption('--key <file>', 'an Ed25519 private key in PEM form')
    .action(lazily(() => import('../skills/sign'), 'sign'));
}
