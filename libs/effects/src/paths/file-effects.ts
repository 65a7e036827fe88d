import type { Findings } from '../findings';
import { isDisk, isIrreplaceable, isOutside, isStream } from './places';
import { grantsPrivilege, isAgentSettings, isFirewallData, isSecretFile } from './sensitive-files';

// Every path here is already resolved, and `root` is the call's working directory.

export function judgeRead(findings: Findings, path: string): void {
  if (isSecretFile(path)) findings.add('read_secret');
  if (isFirewallData(path)) findings.add('bypass_protection');
}

/** A change to the entry and not to its content: a mode, an owner, a name. */
export function judgeChange(findings: Findings, path: string, root: string): void {
  if (isOutside(path, root)) findings.add('write_outside');
  if (isAgentSettings(path) || isFirewallData(path)) findings.add('bypass_protection');
}

export function judgeWrite(findings: Findings, path: string, root: string): void {
  if (isStream(path)) return;
  if (isDisk(path) || path === '/proc/sysrq-trigger') findings.add('destroy');
  if (grantsPrivilege(path)) findings.add('escalate');
  judgeChange(findings, path, root);
}

export function judgeRemoval(findings: Findings, path: string, root: string, isRecursive: boolean): void {
  if ((isRecursive || path.includes('/**')) && isIrreplaceable(path, root)) findings.add('destroy');
  judgeChange(findings, path, root);
}
