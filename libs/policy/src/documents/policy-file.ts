import type { Problem } from '@toolwarden/contracts';
import { lint } from '../lint/lint';
import { type Policy, policySchema, toPolicy } from '../schema/policy';
import { YamlDocument } from './yaml-document';

export interface PolicyFile {
  policy: Policy;
  warnings(): Problem[];
}

export function readPolicyFile(bytes: Uint8Array, screen?: (json: unknown) => void): PolicyFile {
  const document = new YamlDocument(bytes);
  const policy = toPolicy(document.read(policySchema, screen));
  return { policy, warnings: () => lint(policy).map((fault) => document.locate(fault)) };
}
