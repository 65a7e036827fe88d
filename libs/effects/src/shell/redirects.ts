import type { HereDoc, Redirect, Redirection } from 'unbash';
import { Findings } from '../findings';
import type { Context } from './analysis';
import { expandText, expandWord } from './expand';
import { FileAccess, SOCKET } from './file-access';
import { type Content, NOTHING, taintOf } from './unknowns';

/** Runs a command under its redirections. Reads go to the first action that it makes, and writes to the last. */
export function withRedirects(
  redirects: readonly Redirection[],
  context: Context,
  run: (context: Context) => Content,
): Content {
  if (redirects.length === 0) return run(context);
  const { analysis, scope } = context;
  const reads = new FileAccess(new Findings(), context);
  // The files are opened before the command can change directory.
  const writes = new FileAccess(new Findings(), { ...context, scope: scope.branch() });
  const outputs: { redirect: Redirect; targets: string[] | undefined }[] = [];
  let { input } = context;
  let isConnected = false;

  for (const redirect of redirects) {
    let content: Content | undefined;
    if (redirect.descriptor?.type === 'FileDescriptorVariable')
      scope.set(redirect.descriptor.name, undefined);
    if (redirect.type === 'HereDoc') content = { text: hereDocument(redirect, context) };
    else if (!redirect.target) continue;
    else if (redirect.type === 'HereString') content = { text: `${expandText(redirect.target, context)}\n` };
    else if (redirect.operator.endsWith('&') && /^(?:\d+-?|-)$/.test(redirect.target.value)) {
      if (redirect.operator === '<&' || isDescriptor(redirect, 0, 1))
        content = isConnected ? { isDownload: true } : (input ?? {});
    } else {
      const targets = redirect.target.text.startsWith('>(')
        ? undefined
        : expandWord(redirect.target, context);
      isConnected ||= SOCKET.test(targets?.[0] ?? '');
      if (redirect.operator.includes('>')) outputs.push({ redirect, targets });
      if (redirect.operator.includes('<')) for (const target of targets ?? []) content = reads.read(target);
      if (targets?.[0] === '/dev/null' && content) content = NOTHING;
    }
    if (content && isDescriptor(redirect, 0, 0)) input = content;
    else if (content && redirect.descriptor?.type === 'FileDescriptor') {
      scope.machine.files.set(`/dev/fd/${redirect.descriptor.value}`, content);
    }
  }

  const start = analysis.steps.length;
  const output = run({ ...context, input, isCaptured: context.isCaptured || outputs.length > 0 });
  if (analysis.steps.length === start) {
    const targets = redirects.map((each) =>
      'target' in each ? `${each.operator} ${each.target?.text}` : '<<',
    );
    analysis.begin(analysis.unknowns.spell(targets.join(' '))).isTransparent = true;
  }
  const own = analysis.steps.slice(start);
  const visible = own.filter(({ isTransparent }) => !isTransparent);

  let isDiverted = false;
  for (const { redirect, targets } of outputs) {
    const content = isDescriptor(redirect, 1, 1) ? output : undefined;
    // What reads a process substitution comes after the command that feeds it.
    if (!targets && redirect.target) expandWord(redirect.target, { ...context, input: output });
    for (const target of targets ?? []) {
      if (content && redirect.operator.endsWith('>>')) writes.append(target, content);
      else writes.write(target, content);
      isDiverted ||= content !== undefined && !/^\/(?:dev|proc)\/(?!null)/.test(target);
    }
  }
  (visible[0] ?? own[0])?.include(reads.findings);
  (visible.at(-1) ?? own[0])?.include(writes.findings);
  // `2>&1 >file` and the like still feed a pipe, so the output is never known to be empty.
  return isDiverted && output.text !== '' ? taintOf(output) : output;
}

const isDescriptor = ({ descriptor }: Redirection, number: number, byDefault: number): boolean =>
  (descriptor ? descriptor.type === 'FileDescriptor' && descriptor.value : byDefault) === number;

function hereDocument({ body, delimiter, operator }: HereDoc, context: Context): string {
  const value = delimiter?.quoted ? body.text : body.text.replace(/\\(?:\n|([$`\\]))/g, '$1');
  const text = expandText({ parts: body.parts, value }, context);
  return operator === '<<-' ? text.replace(/^\t+/gm, '') : text;
}
