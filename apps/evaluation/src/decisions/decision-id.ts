import { hash, randomUUID, timingSafeEqual } from 'node:crypto';
import type { KeyContext } from '@toolwarden/configuration';

export type DecisionKind = 'recorded' | 'unrecorded' | 'dry_run';
type Owner = Pick<KeyContext, 'decision_secret' | 'subject'>;

const KINDS: DecisionKind[] = ['recorded', 'unrecorded', 'dry_run'];
const TAG_LENGTH = 20;
const FORM = /^([\da-f]{8}-[\da-f-]{27})-([\da-f]{20})$/;

/**
 * A decision id is a time-ordered UUID and a tag that proves who it was given to. An outcome
 * can so be checked at once, with no store written for the decision and none waiting for `audit`.
 */
export function issueDecisionId(
  owner: Owner,
  kind: DecisionKind,
  now: number,
): { uuid: string; decisionId: string } {
  const time = now.toString(16).padStart(12, '0');
  const uuid = `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`;
  return { uuid, decisionId: `${uuid}-${tagOf(owner, kind, uuid)}` };
}

/** Undefined for an id that was not given to this subject in this workspace. */
export function readDecisionId(
  owner: Owner,
  decisionId: string,
): { kind: DecisionKind; issuedAt: number } | undefined {
  const [, uuid, tag] = FORM.exec(decisionId) ?? [];
  if (!uuid || !tag) return undefined;
  const kind = KINDS.find((each) => timingSafeEqual(Buffer.from(tagOf(owner, each, uuid)), Buffer.from(tag)));
  return kind && { kind, issuedAt: parseInt(uuid.slice(0, 8) + uuid.slice(9, 13), 16) };
}

// SHA-512/256 cannot be extended, so a secret prefix makes it a MAC, at a third of the cost of HMAC.
function tagOf(owner: Owner, kind: DecisionKind, uuid: string): string {
  return hash('sha512-256', `${owner.decision_secret} ${kind} ${uuid} ${owner.subject}`).slice(0, TAG_LENGTH);
}
