import { remoteIn } from '../shell/destinations';
import type { Invocation } from '../shell/invocation';
import { copy } from './files';
import { optionParser, type Options } from './options';
import { program, type Program, type Programs } from './program';

const DOWNLOAD = { isDownload: true };

function sendInput(command: Invocation): void {
  const { input } = command.context;
  if (input && input.text?.trim() !== '') command.send();
  command.output = DOWNLOAD;
}

function judgeSshOptions(command: Invocation, options: Options): void {
  const jumps = options.values('-J');
  for (const setting of options.values('-o')) {
    const [, name = '', value = ''] = /^\s*(\w*)[\s=]*(.*)/s.exec(setting) ?? [];
    if (/^(?:ProxyJump|HostName)$/i.test(name)) jumps.push(value);
    if (/^(?:Proxy|Local|Remote)Command$/i.test(name) && value !== 'none') command.runCode({ text: value });
  }
  for (const host of jumps.flatMap((list) => list.split(','))) command.connect(host);
}

const parseSsh = optionParser({
  valued: '-b -B -c -D -e -E -F -i -I -J -l -L -m -o -O -p -Q -R -S -w -W',
  stopsAtOperand: true,
});

const ssh: Program = (command, args) => {
  const before = parseSsh(args);
  const [host, ...rest] = before.operands;
  if (host === undefined) return;
  // Options may follow the host too.
  const after = parseSsh(rest);
  command.connect(host);
  for (const options of [before, after]) {
    judgeSshOptions(command, options);
    for (const forward of options.values('-L', '-W')) command.connect(forward.split(':').at(-2) ?? '');
    if (options.has('-R')) command.send();
  }
  const { input } = command.context;
  const line = after.operands.join(' ');
  const isScript = line === '' && input?.text !== undefined;
  if (!isScript) sendInput(command);
  if (command.unknowns.taintIn(line).isSecret) command.send();
  command.goElsewhere();
  const code = line === '' ? input : { text: line };
  if (code) command.runCode(code);
  command.output = DOWNLOAD;
};

function transfer(command: Invocation, operands: string[]): void {
  const [sources, target] = [operands.slice(0, -1), operands.at(-1) ?? ''];
  for (const remote of operands.map(remoteIn)) if (remote) command.connect(remote);
  if (sources.length === 0) return;
  const local = sources.filter((source) => !remoteIn(source));
  for (const source of sources)
    command.read(local.length === sources.length ? source : source.replace(/^[^/:]*:/, ''));
  if (remoteIn(target)) command.send();
  else if (local.length < sources.length) command.write(target, DOWNLOAD);
  else copy(command, sources, target);
}

const RSYNC = `-e -f -B -T -M --rsh --filter --exclude --include --exclude-from --include-from --files-from --port --chmod
  --chown --rsync-path --link-dest --backup-dir --bwlimit --timeout --log-file --password-file --max-size !--backup !--times`;

const reaches = (valued: string): Program =>
  program({ valued }, (command, { operands: [host] }) => host !== undefined && command.connect(host));

export const NETWORK: Programs = {
  'ssh autossh mosh rsh': ssh,
  scp: program({ valued: '-c -F -i -J -l -o -P -S' }, (command, options) => {
    judgeSshOptions(command, options);
    transfer(command, options.operands);
  }),
  rsync: program({ valued: RSYNC }, (command, options) => {
    if (options.isOn('-n') || options.isOn('--dry-run'))
      return transfer(command, options.operands.filter(remoteIn).slice(0, 1));
    transfer(command, options.operands);
    for (const line of options.values('-e', '--rsh'))
      if (!/^ssh(?: |$)|^ssh .*Command/i.test(line)) command.runCode({ text: line });
    if (options.flags.some(({ name }) => name.startsWith('--del'))) {
      const [source = '', target = ''] = options.operands.slice(-2);
      // Without a final slash, the source is mirrored into a directory of its own name.
      const mirror = /\/\.?$|^\.$/.test(source)
        ? target
        : `${target}/${source.slice(source.lastIndexOf('/') + 1)}`;
      if (remoteIn(target)) command.add('destroy');
      else command.remove(mirror, true);
    }
    if (options.has('--remove-source-files'))
      for (const source of options.operands.slice(0, -1)) command.change(source);
  }),
  'sftp ftp lftp tftp smbclient ssh-copy-id': program(
    { valued: '-b -c -e -i -o -p -P -u -U -F -J' },
    (command, options) => {
      const [host] = options.operands;
      if (host !== undefined) command.connect(remoteIn(host) ?? host);
      const script = [command.context.input?.text ?? '', ...options.values('-c', '-e')].join('\n');
      const isUnread =
        options.has('-b') || (command.context.input && command.context.input.text === undefined);
      if (isUnread || command.name === 'ssh-copy-id' || /\b(?:m?put|mirror -R)\b/.test(script))
        command.send();
    },
  ),
  'nc ncat netcat telnet': program(
    { valued: '-p -s -w -q -i -e -c -x -X --exec --sh-exec --proxy --wait' },
    (command, options) => {
      const [host] = options.operands;
      if (host !== undefined && !options.has('-l', '-U', '--listen')) command.connect(host);
      for (const proxy of options.values('-x', '--proxy')) command.connect(proxy);
      if (options.has('-e', '-c', '--exec', '--sh-exec')) command.add('send_data', 'run_remote_code');
      if (!options.has('-z')) sendInput(command);
    },
  ),
  socat: (command, args) => {
    for (const address of args) {
      const host = /^(?:tcp|udp|ssl|openssl|sctp)[46]?(?:-connect|-sendto)?:([^,]*)/i.exec(address)?.[1];
      const file = /^(?:file|g?open):([^,]*)/i.exec(address)?.[1];
      if (host) command.connect(host);
      if (file) command.read(file);
    }
    if (args.some((address) => /^(?:exec|system):/i.test(address))) command.add('run_remote_code');
    if (command.step.hosts) command.send();
    command.output = DOWNLOAD;
  },
  openssl: program(
    { valued: '--connect --in --out --keyout', hasLongSingleDash: true },
    (command, options) => {
      if (options.operands[0] !== 'x509') for (const file of options.values('--in')) command.read(file);
      for (const file of options.values('--out', '--keyout')) command.write(file);
      for (const host of options.values('--connect')) command.connect(host);
      if (command.step.hosts) sendInput(command);
    },
  ),
  'mail mailx sendmail mutt msmtp swaks': program({ valued: '-s -a -A -r -c -b' }, (command, options) => {
    for (const file of options.values('-a', '-A')) command.read(file);
    if (options.args.length > 0) command.add('send_data');
  }),
  'ping ping6 traceroute tracepath mtr': reaches('-c -i -I -s -t -w -W -m -p -q'),
  'nmap whois websocat wscat grpcurl': reaches('-p -d -H -o'),
  'dig nslookup host': (command, args) => {
    for (const word of args) if (word.startsWith('@')) command.connect(word.slice(1));
    if (command.unknowns.taintIn(args.join(' ')).isSecret) command.add('send_data');
  },
};
