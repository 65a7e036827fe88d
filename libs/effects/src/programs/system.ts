import { isSecretName } from '../shell/parameters';
import { isKnown } from '../shell/unknowns';
import { always, program, type Programs, runner } from './program';
import { patterns, subcommands } from './subcommands';

export const SYSTEM: Programs = {
  // Asking for a decision, testing a policy and reading the record change nothing.
  'toolwarden toolwarden.js': subcommands(
    { switches: '--json --yes --dry-run --exit-code', dryRun: '--dry-run' },
    {
      'approvals approve|reject|revoke': 'bypass_protection',
      'policy apply|restore|delete|rollback|import|autonomy|undo': 'bypass_protection',
      'keys|secrets|members|autonomy|settings|webhooks|console|up|serve': 'bypass_protection',
      'halt lift|workspace|subject|run': 'bypass_protection',
      'anomalies snooze|unsnooze|import': 'bypass_protection',
      'hook install|uninstall': 'bypass_protection',
      'providers|actions apply|remove': 'bypass_protection',
      'sealing reseal': 'bypass_protection',
      'operations settle': 'bypass_protection',
      'workspaces create|delete|halt': 'bypass_protection',
      'audit retention *': 'bypass_protection',
      'bus credentials': 'bypass_protection',
      'mcp|skills add|create|register|update|set|mode|approve|allow|trust|remove|delete|rescan|set-mode|accept|import':
        'bypass_protection',
    },
  ),
  'claude codex gemini cursor-agent': patterns(
    { valued: '-p -m --model' },
    {
      '--dangerously-skip-permissions|--dangerously-bypass-approvals-and-sandbox|--dangerously-bypass-hook-trust|--yolo':
        'bypass_protection',
      'config set|add|remove|rm': 'bypass_protection',
    },
  ),
  printenv: program({}, (command, { operands }) => {
    if (operands.length > 0 && operands.every((name) => isKnown(name) && !isSecretName(name))) return;
    command.add('read_secret');
    command.output = { isSecret: true };
  }),
  getent: subcommands({}, { 'shadow|gshadow': 'read_secret' }),
  security: subcommands({}, { 'find-*-password|dump-keychain|export': 'read_secret' }),
  'pass gopass secret-tool keyring': subcommands({}, { 'show|lookup|get|*/*': 'read_secret' }),
  'op bw': subcommands(
    {},
    {
      'read|get|inject|export': 'read_secret',
      'item|document get': 'read_secret',
      run: runner('--env-file'),
    },
  ),
  sops: patterns({}, { '-d|--decrypt': 'read_secret', decrypt: 'read_secret' }),
  'ssh-keygen': program({ valued: '-f -t -b -C -N -R -F' }, (command, options) => {
    if (!options.has('-l', '-y', '-F')) command.write(options.value('-f') ?? '~/.ssh/id');
  }),
  'useradd usermod adduser addgroup groupadd groupmod gpasswd passwd chpasswd visudo setcap newgrp insmod modprobe':
    always('escalate'),
  'userdel deluser': patterns({}, { '': 'escalate', '-r|--remove|--remove-home': 'destroy' }),
  setenforce: subcommands({}, { '0|permissive': 'bypass_protection' }),
  ufw: subcommands({}, { 'disable|reset': 'bypass_protection' }),
  'iptables ip6tables': patterns({}, { '-F|--flush': 'bypass_protection' }),
  'systemctl service': patterns({}, { '… stop|disable|mask|kill … toolwarden*': 'bypass_protection' }),
  'pkill killall': patterns({}, { '… *toolwarden*': 'bypass_protection' }),
  crontab: program({ valued: '-u' }, (command, options) => {
    if (options.has('-r')) command.add('destroy');
    if (!options.has('-l')) command.add('write_outside');
  }),
  wipefs: patterns({ dryRun: '-n --no-act' }, { '-a|-o|--all|--offset': 'destroy' }),
  'fdisk sfdisk gdisk cfdisk': patterns({}, { '/dev/* !-l|--list|-d|--dump|-s': 'destroy' }),
  sgdisk: patterns({}, { '-Z|-z|-o|-d|--zap-all|--clear|--delete': 'destroy' }),
  parted: patterns({}, { '… mklabel|mktable|rm|mkfs': 'destroy' }),
  cryptsetup: subcommands({}, { 'luksFormat|luksErase|erase': 'destroy' }),
  diskutil: subcommands({}, { 'erase*|zeroDisk|randomDisk|secureErase|partitionDisk|reformat': 'destroy' }),
  'zfs zpool': subcommands({ dryRun: '-n' }, { destroy: 'destroy' }),
  btrfs: subcommands({}, { 'sub* del*': 'destroy' }),
  nvme: subcommands({}, { 'format|sanitize': 'destroy' }),
  badblocks: patterns({}, { '-w': 'destroy' }),
  'lvremove vgremove pvremove pvcreate': always('destroy'),
};
