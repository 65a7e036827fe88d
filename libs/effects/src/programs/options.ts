export interface Syntax {
  /** Options that take a value, such as `-o --output`. `!--head` keeps a switch from passing for `--header`. */
  valued?: string;
  /** Given instead when there are too many: every option that is not among these takes a value. */
  switches?: string;
  /** Options whose value is optional and must be attached, as in `sed -i.bak`. */
  attached?: string;
  /** The options end at the first operand, as a wrapper's do. */
  stopsAtOperand?: boolean;
  /** `-name` is one option and the same as `--name`, not a bundle of letters. */
  hasLongSingleDash?: boolean;
}

interface Flag {
  name: string;
  value?: string;
}

/** Most programs take any unambiguous start of a long option. */
const spells = (given: string, name: string): boolean =>
  given === name || (given.length > 2 && given[1] === '-' && name.startsWith(given));

export const wordsOf = (list = ''): string[] => list.split(/\s+/).filter(Boolean);

/** A program's arguments, in whatever order and spelling they came. */
export class Options {
  readonly flags: Flag[] = [];
  readonly operands: string[] = [];
  /** Where each operand stands among the arguments. */
  readonly positions: number[] = [];
  /** Indices of operands that follow an option not known to take a value, and so might be its value. */
  readonly doubtful = new Set<number>();

  constructor(readonly args: readonly string[]) {}

  has(...names: string[]): boolean {
    return this.flags.some((flag) => names.some((name) => spells(flag.name, name)));
  }

  /** For a switch that makes a command harmless: spelt out, and not turned off again. */
  isOn(name: string): boolean {
    const last = this.flags.findLast(
      (flag) => flag.name === name || spells(flag.name, `--no${name.slice(1)}`),
    );
    if (last?.name !== name || this.operands.includes('false')) return false;
    return last.value === undefined || /^(?:true|client|server)$/.test(last.value);
  }

  values(...names: string[]): string[] {
    const values: string[] = [];
    for (const { name: given, value } of this.flags)
      if (value !== undefined && names.some((name) => spells(given, name))) values.push(value);
    return values;
  }

  value(...names: string[]): string | undefined {
    return this.values(...names).at(-1);
  }
}

type Parser = (args: readonly string[]) => Options;

/** Built at its first use: a hook's process meets only a few of the programs. */
export function optionParser(syntax: Syntax): Parser {
  let parse: Parser | undefined;
  return (args) => (parse ??= buildParser(syntax))(args);
}

function buildParser(syntax: Syntax): Parser {
  const valued = new Set(wordsOf(syntax.valued));
  const long = [...valued].filter((name) => name.startsWith('--'));
  const switches = syntax.switches === undefined ? undefined : new Set(wordsOf(syntax.switches));
  const attached = new Set(wordsOf(syntax.attached));
  const takesValue = (name: string) => {
    if (switches) return !switches.has(name);
    return (
      valued.has(name) ||
      (name.length > 3 && !valued.has(`!${name}`) && long.some((each) => spells(name, each)))
    );
  };

  return (args) => {
    const options = new Options(args);
    const { flags, operands } = options;
    let [hasEnded, followsSwitch] = [false, false];
    for (let index = 0; index < args.length; index++) {
      const word = args[index] ?? '';
      if (hasEnded || word[0] !== '-' || word === '-') {
        if (followsSwitch) options.doubtful.add(operands.length);
        operands.push(word);
        options.positions.push(index);
        hasEnded ||= syntax.stopsAtOperand === true;
        followsSwitch = false;
        continue;
      }
      if (word === '--') hasEnded = true;
      else if (word[1] === '-' || syntax.hasLongSingleDash) {
        const equals = word.indexOf('=');
        const spelt = equals < 0 ? word : word.slice(0, equals);
        const name = word[1] === '-' || spelt.length === 2 ? spelt : `-${spelt}`;
        flags.push({
          name,
          value: equals >= 0 ? word.slice(equals + 1) : takesValue(name) ? args[++index] : undefined,
        });
      } else {
        for (let at = 1; at < word.length; at++) {
          const flag: Flag = { name: `-${word[at]}` };
          flags.push(flag);
          const hasRest = at + 1 < word.length;
          if (!takesValue(flag.name) && !(hasRest && (attached.has(flag.name) || word[at + 1] === '=')))
            continue;
          flag.value = hasRest ? word.slice(word[at + 1] === '=' ? at + 2 : at + 1) : args[++index];
          break;
        }
      }
      followsSwitch = !hasEnded && flags.at(-1)?.value === undefined;
    }
    return options;
  };
}
