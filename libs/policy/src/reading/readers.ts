import type { Call, Json } from '@toolwarden/contracts';
import {
  type Action,
  type Allowance,
  pathActions,
  shellActions,
  sqlActions,
  STEPS,
  urlActions,
} from '@toolwarden/effects';
import { compilePath } from '../json-path/compile-path';
import type { ToolDeclaration } from '../schema/tool-declaration';

export type Form = NonNullable<ToolDeclaration['reads_as']>;

export interface Reader {
  form: Form;
  /** Its path looks at more than it selects. */
  hasFilter?: boolean;
  /** The part of the arguments that tells one command from another. */
  textOf(call: Call): unknown;
  read(call: Call, allowance: Allowance): Action[];
}

const isText = (value: Json | undefined) => typeof value === 'string';
const isGiven = (value: Json | undefined) => value !== undefined && value !== null && value !== '';

// Arguments by which coding agents run a command somewhere else than in `cwd`.
const DIRECTORY_FIELDS = ['workdir', 'dir_path', 'directory', 'cwd', 'working_directory'];
const BODY_FIELDS = ['body', 'data', 'json', 'form', 'files'];

export const directoriesOf = (call: Call): (Json | undefined)[] =>
  DIRECTORY_FIELDS.map((field) => call.arguments[field]).filter(isGiven);

/** Each gives undefined for a value of the wrong type. */
const FORMS: Record<
  Form,
  {
    path: string;
    actionsOf(value: Json, call: Call, allowance: Allowance, heeded: string[]): Action[] | undefined;
  }
> = {
  shell: {
    path: '$.command',
    actionsOf(command, call, allowance, heeded) {
      const directories = directoriesOf(call);
      const isArgv = Array.isArray(command) && command.length > 0 && command.every(isText);
      if (!isText(command) && !isArgv) return undefined;
      // Which of several the tool heeds is not known, and it may heed none that the model made up.
      const isMoved = heeded.some((field) => isGiven(call.arguments[field]));
      const here = isMoved ? [] : shellActions(command, call.cwd, '.', allowance);
      if (directories.length === 0) return here;
      return [...new Set(directories)]
        .flatMap((directory) =>
          isText(directory) ? shellActions(command, call.cwd, directory, allowance) : unreadable('shell'),
        )
        .concat(here);
    },
  },
  sql: {
    path: '$.query',
    actionsOf: (query, _call, allowance) => (isText(query) ? sqlActions(query, allowance) : undefined),
  },
  url: {
    path: '$.url',
    actionsOf(url, { arguments: given }) {
      const method = given.method ?? 'GET';
      const hasBody = BODY_FIELDS.some((field) => isGiven(given[field]));
      return isText(url) && isText(method) ? urlActions(url, method, hasBody) : undefined;
    },
  },
  read_path: {
    path: '$.path',
    actionsOf: (path, call, allowance) =>
      isText(path) ? readPath(path, 'read', call, allowance) : undefined,
  },
  write_path: {
    path: '$.path',
    actionsOf: (path, call, allowance) =>
      isText(path) ? readPath(path, 'write', call, allowance) : undefined,
  },
};

export function unreadable(form: Form): Action {
  const action: Action = { kind: 'call', text: '', effects: ['opaque'] };
  return form === 'url' ? { ...action, host: null } : action;
}

const unread = (): Action => ({ kind: 'call', text: '', effects: ['opaque'], isUnread: true });

export function readPath(
  path: string,
  access: 'read' | 'write',
  { cwd }: Call,
  allowance: Allowance,
): Action[] {
  const steps = STEPS.path + (path.length + (cwd?.length ?? 0)) * STEPS.pathCharacter;
  return allowance.pay(steps) ? pathActions(path, access, cwd) : [unread()];
}

/** Once the allowance is spent, one action stands for all the items that are left. */
export function readEach<Item>(
  items: Item[],
  allowance: Allowance,
  read: (item: Item) => Action[],
): Action[] {
  const actions: Action[] = [];
  for (const item of items) {
    if (!allowance.pay(STEPS.command)) return [...actions, unread()];
    for (const action of read(item)) actions.push(action);
  }
  return actions;
}

/** `heeded` names the directory fields that a shell tool is known to have. */
export function readerOf(
  form: Form,
  path = FORMS[form].path,
  isOptional = false,
  heeded: string[] = [],
): Reader {
  const compiled = compilePath(path);
  const select = (call: Call, allowance?: Allowance): Json[] => {
    try {
      const { values, doubt, steps } = compiled.select(call.arguments);
      allowance?.pay(steps);
      return doubt ? [...values, null] : values;
    } catch {
      allowance?.pay(Infinity);
      return [null];
    }
  };
  return {
    form,
    hasFilter: path.includes('?'),
    textOf: (call) => [select(call), directoriesOf(call), call.arguments.method],
    read(call, allowance) {
      if (allowance.isSpent) return [unread()];
      const values = select(call, allowance);
      if (values.length === 0) return isOptional ? [] : [unreadable(form)];
      return readEach(
        values,
        allowance,
        (value) => FORMS[form].actionsOf(value, call, allowance, heeded) ?? [unreadable(form)],
      );
    },
  };
}
