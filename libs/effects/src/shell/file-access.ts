import { STEPS } from '../allowance';
import type { Findings } from '../findings';
import { judgeChange, judgeRead, judgeRemoval, judgeWrite } from '../paths/file-effects';
import { isStream } from '../paths/places';
import { isSecretFile } from '../paths/sensitive-files';
import type { Context } from './analysis';
import { hostsIn } from './destinations';
import { type Content, NOTHING, taintOf } from './unknowns';

const STANDARD_INPUT = /^(?:-|\/dev\/stdin|\/dev\/fd\/0|\/proc\/self\/fd\/0)$/;
export const SOCKET = /^\/dev\/(?:tcp|udp)\//;

/** Judges the files that the words of one command name. */
export class FileAccess {
  constructor(
    readonly findings: Findings,
    public context: Context,
  ) {}

  /** Each resolved path that a word may name. */
  paths(word: string): string[] {
    const { analysis, scope } = this.context;
    const paths: string[] = [];
    for (const candidate of analysis.unknowns.candidatesOf(word)) {
      analysis.pay(candidate.length * STEPS.pathCharacter);
      for (const path of candidate === '' ? [] : scope.location.resolve(candidate)) {
        analysis.spend(1 + path.length / 16);
        analysis.pay(STEPS.path + path.length);
        paths.push(path);
      }
    }
    return paths;
  }

  read(word: string): Content {
    if (STANDARD_INPUT.test(word)) return this.context.input ?? {};
    if (this.opensSocket(word)) return { isDownload: true };
    const paths = this.paths(word);
    for (const path of paths) judgeRead(this.findings, path);
    return this.writtenEarlier(paths) ?? { isStored: true, isSecret: paths.some(isSecretFile) };
  }

  writtenEarlier(paths: string[]): Content | undefined {
    const { files } = this.context.scope.machine;
    return files.size === 0 ? undefined : paths.map((path) => files.get(path)).find(Boolean);
  }

  write(word: string, content?: Content): void {
    if (this.opensSocket(word)) return this.findings.add('send_data');
    const { machine, location } = this.context.scope;
    for (const path of this.paths(word)) {
      judgeWrite(this.findings, path, location.root);
      if (content && !isStream(path)) machine.files.set(path, content);
    }
  }

  append(word: string, content: Content): void {
    const before = this.writtenEarlier(this.paths(word)) ?? NOTHING;
    const text =
      before.text === undefined || content.text === undefined ? undefined : before.text + content.text;
    this.write(word, { ...taintOf(before, content), text });
  }

  change(word: string): void {
    for (const path of this.paths(word)) judgeChange(this.findings, path, this.context.scope.location.root);
  }

  remove(word: string, isRecursive: boolean): void {
    const { root } = this.context.scope.location;
    for (const path of this.paths(word)) judgeRemoval(this.findings, path, root, isRecursive);
  }

  /** Takes a URL, a host or an address. */
  connect(destination: string): void {
    const { analysis } = this.context;
    analysis.pay(STEPS.host * analysis.unknowns.candidatesOf(destination).length);
    for (const host of hostsIn(destination, analysis.unknowns)) this.findings.addHost(host);
  }

  private opensSocket(word: string): boolean {
    if (!SOCKET.test(word)) return false;
    this.connect(word.replace(SOCKET, '').split('/', 1)[0] ?? '');
    return true;
  }
}
