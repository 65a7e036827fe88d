import type { Invocation } from '../shell/invocation';
import { variable } from '../shell/parameters';
import { splitAssignment } from './builtins';
import { type Options, wordsOf } from './options';

const COMMAND_VARIABLES = wordsOf(`GIT_SSH_COMMAND GIT_SSH GIT_EXTERNAL_DIFF GIT_PAGER PAGER GIT_EDITOR EDITOR
  GIT_SEQUENCE_EDITOR GIT_ASKPASS`);
const COMMAND_SETTING =
  /^(?:core\.(?:sshCommand|pager|editor|fsmonitor|askPass)|diff\.external|sequence\.editor|pager\..+|gpg\.program|.+\.(?:textconv|clean|smudge|driver|cmd))$/i;
/** Each points Git at other settings, which can name commands. */
const SETTINGS_VARIABLES =
  wordsOf(`HOME XDG_CONFIG_HOME GIT_DIR GIT_CONFIG_GLOBAL GIT_CONFIG_SYSTEM GIT_CONFIG_COUNT
  GIT_CONFIG_PARAMETERS`);

export function runSetting(command: Invocation, line: string | undefined): void {
  if (line !== undefined && !/^(?:cat|true|false|less|:|)$/.test(line)) command.runCode({ text: line });
}

export function judgeSetting(command: Invocation, name: string, value: string | undefined): void {
  if (value === undefined) return;
  if (/^core\.hooksPath$/i.test(name)) command.add('bypass_protection');
  if (/^https?\.proxy$/i.test(name) && value !== '') command.connect(value);
  if (COMMAND_SETTING.test(name)) runSetting(command, value);
  if (/^credential\./i.test(name) && value.startsWith('!')) runSetting(command, value.slice(1));
  if (/^alias\./i.test(name)) runSetting(command, value.startsWith('!') ? value.slice(1) : `git ${value}`);
}

/** Settings that hold for one run. */
export function judgeSettings(command: Invocation, options: Options): void {
  for (const setting of options.flags.flatMap(({ name, value }) =>
    value && /^(?:-c|--config)$/.test(name) ? [value] : [],
  ))
    judgeSetting(command, ...(splitAssignment(setting) ?? ['', '']));
  for (const { name: flag, value = '' } of options.flags) {
    const [name, source] = (flag === '--config-env' && splitAssignment(value)) || [];
    if (name && source) judgeSetting(command, name, variable(source, source, command.context));
  }
}

/** Settings that come by the environment. They are cleared, so that a command they name is not judged by them again. */
export function judgeVariables(command: Invocation): void {
  const { scope } = command.context;
  const take = (name: string) => {
    const value = scope.get(name);
    if (value !== undefined) scope.set(name, undefined);
    return value;
  };
  if (SETTINGS_VARIABLES.some((name) => scope.get(name) !== undefined)) command.step.isDisguised = true;
  for (const line of COMMAND_VARIABLES.map(take)) runSetting(command, line);
  if (/core\.hooksPath/i.test(take('GIT_CONFIG_PARAMETERS') ?? '')) command.add('bypass_protection');
  for (let index = 0, name; (name = take(`GIT_CONFIG_KEY_${index}`)); index++)
    judgeSetting(command, name, scope.get(`GIT_CONFIG_VALUE_${index}`));
}
