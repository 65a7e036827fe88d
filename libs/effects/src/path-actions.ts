import type { Action } from './action';
import { Findings } from './findings';
import { judgeRead, judgeWrite } from './paths/file-effects';
import { pathOfFileUrl } from './paths/file-url';
import { fromWindows, resolvePath, workingDirectory } from './paths/resolve';

export function pathActions(path: string, access: 'read' | 'write', cwd?: string): Action[] {
  const root = workingDirectory(cwd);
  const spelt = fromWindows(pathOfFileUrl(path) ?? path).replace(/^\$(?:HOME|\{HOME\})(?=\/|$)/, '~');
  const resolved = resolvePath(spelt, root);
  const findings = new Findings();
  if (access === 'read') judgeRead(findings, resolved);
  else judgeWrite(findings, resolved, root);
  return [{ kind: 'path', text: path, effects: findings.effects }];
}
