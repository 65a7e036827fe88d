import {
  check,
  decodeText,
  type Fault,
  fieldName,
  INEXACT_NUMBER,
  invalidRequest,
  isInexact,
  LIMITS,
  messageOf,
  type Problem,
  Refusal,
} from '@toolwarden/contracts';
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import type { z } from 'zod';

const TOO_DEEP = 'the document is nested too deep';
// Each level of an object counts twice, for itself and its pair. This leaves a test's call its 64 levels.
const MAX_ANCESTORS = 2 * (LIMITS.nestingDepth + 8);
const UNQUOTED_GLOB = 'a value that starts with * must be in quotes';
const PASTING_FAULTS: [RegExp, string][] = [
  [/^ *\t/m, 'this line is indented with a tab, where YAML needs spaces'],
  [/\u00a0/, 'there is a no-break space here, where YAML needs a plain one'],
  [/^```/m, 'a Markdown code fence is not part of the file'],
];

/** A YAML or JSON file that remembers where each value was written, so that errors can point at it. */
export class YamlDocument {
  private readonly lines = new LineCounter();
  private readonly text: string;
  private readonly document: Document;

  constructor(bytes: Uint8Array) {
    if (bytes.length > LIMITS.policyBytes) {
      throw new Refusal('too_large', `a policy may be at most ${LIMITS.policyBytes} bytes (16 MiB)`);
    }
    // YAML counts a lone carriage return as a line break; the library would let a comment run past it.
    this.text = decodeText(bytes).replace(/\r(?!\n)/g, '\n');
    this.document = parseDocument(this.text, {
      lineCounter: this.lines,
      prettyErrors: false,
      merge: true,
      // The library's own check takes quadratic time.
      uniqueKeys: false,
    });
  }

  /** Throws one refusal with every problem, in the order of the file. `screen` sees the value before the schema does. */
  read<Schema extends z.ZodType>(schema: Schema, screen?: (json: unknown) => void): z.output<Schema> {
    const { errors, warnings } = this.document;
    const problems = [...errors, ...warnings].map((error) =>
      this.problemAt(error.pos[0], '', plainer(error)),
    );
    if (errors.length > 0) problems.push(...this.likelyCauses());
    const valueProblems = this.unreadableValues();
    const isSound = errors.length === 0 && !valueProblems.fatal;
    problems.push(...valueProblems.problems);

    if (isSound) {
      const json = this.toJson();
      screen?.(json);
      const checked = check(schema, json);
      if (checked.ok && problems.length === 0) return checked.value;
      if (!checked.ok)
        problems.push(...checked.faults.slice(0, LIMITS.reportedProblems).map((f) => this.locate(f)));
    }
    throw invalidRequest(
      problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0)),
    );
  }

  holdsText(field: string): boolean {
    return typeof this.document.get(field) === 'string';
  }

  /** A missing field is placed at the object that lacks it. */
  locate({ path, message, onName }: Fault): Problem {
    let node: unknown = this.document.contents;
    let offset = startOf(node) ?? 0;
    for (const [depth, step] of path.entries()) {
      if (isAlias(node)) node = node.resolve(this.document);
      const pair = isMap(node)
        ? node.items.findLast(({ key }) => isScalar(key) && String(key.value) === step)
        : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      const atName = onName === true && depth === path.length - 1;
      offset = (atName ? undefined : startOf(node)) ?? startOf(pair?.key) ?? offset;
    }
    return this.problemAt(offset, fieldName(path), message);
  }

  /** A parser's errors name the symptoms of these, which are hard to see in an editor. */
  private likelyCauses(): Problem[] {
    return PASTING_FAULTS.flatMap(([pattern, message]) => {
      const offset = this.text.search(pattern);
      return offset < 0 ? [] : this.problemAt(offset, '', message);
    });
  }

  private toJson(): unknown {
    if (this.document.contents === null) throw invalidRequest([this.problemAt(0, '', 'the file is empty')]);
    try {
      return JSON.parse(JSON.stringify(this.document.toJS({ maxAliasCount: LIMITS.policyRules })));
    } catch (error) {
      throw invalidRequest([this.problemAt(0, '', `cannot be expanded: ${messageOf(error).split('\n')[0]}`)]);
    }
  }

  private unreadableValues(): { problems: Problem[]; fatal: boolean } {
    const problems: Problem[] = [];
    const anchors = new Set<string | undefined>();
    let fatal = false;
    const report = (node: unknown, message: string) =>
      problems.push(this.problemAt(startOf(node) ?? 0, '', message));

    visit(this.document, {
      Alias: (_key, alias) => {
        if (anchors.has(alias.source)) return;
        fatal = true;
        if (alias.source) report(alias, `no anchor is named "${alias.source}"; ${UNQUOTED_GLOB}`);
      },
      Collection: (_key, collection, ancestors) => {
        anchors.add(collection.anchor);
        if (ancestors.length > MAX_ANCESTORS) {
          fatal = true;
          report(collection, TOO_DEEP);
          return visit.SKIP;
        }
        const names = new Set<string>();
        for (const { key } of isMap(collection) ? collection.items : []) {
          if (isScalar(key) && key.source !== '<<' && names.size === names.add(String(key.value)).size)
            report(key, 'duplicate key');
        }
        return undefined;
      },
      Scalar: (_key, scalar) => {
        anchors.add(scalar.anchor);
        const { value, source = '' } = scalar;
        if (typeof value === 'string' && !value.isWellFormed()) report(scalar, 'text has a lone surrogate');
        if (typeof value !== 'number') return;
        if (!Number.isFinite(value)) report(scalar, `${source} is not a finite number`);
        else if (isInexact(source, value)) report(scalar, `${source} ${INEXACT_NUMBER}`);
      },
    });
    return { problems, fatal };
  }

  private problemAt(offset: number, field: string, message: string): Problem {
    const { line, col } = this.lines.linePos(offset);
    return { field, message, line, column: col };
  }
}

function startOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}

function plainer({ code, message }: { code: string; message: string }): string {
  if (code === 'MULTIPLE_DOCS') return 'a second document starts here; a file holds only one';
  if (code === 'RESOURCE_EXHAUSTION') return TOO_DEEP;
  return code === 'BAD_ALIAS' ? `${message}; ${UNQUOTED_GLOB}` : message;
}
