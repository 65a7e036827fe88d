import { type Command, Option } from 'commander';

export function withCredential(command: Command): Command {
  const modes = ['none', 'bearer', 'basic', 'oauth', 'custom'];
  return withSecret(
    command.addOption(
      new Option('--auth <mode>', 'the kind of credential; as before, or else bearer').choices(modes),
    ),
  );
}

/** No option takes the secret itself: other users and the shell's history can read a command's arguments. */
export function withSecret(command: Command): Command {
  return command
    .option('--credential-file <file>', 'read the credential from a file, or - for standard input')
    .addOption(
      new Option('--credential-env <name>', 'read it from this variable').conflicts('credentialFile'),
    );
}
