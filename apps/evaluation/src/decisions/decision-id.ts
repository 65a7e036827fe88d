import { hash, randomUUID, timingSafeEqual } from 'node:crypto';
import type { KeyContext } from '@toolwarden/configuration';

export interface Handling {
  kind: 'recorded' | 'unrecorded' | 'dry_run';
  /** `approvals` may keep an attempt or an operation for it, and so must hear of its outcome. */
  isTracked: boolean;
}
type Owner = Pick<KeyContext, 'decision_secret' | 'subject'>;

const HANDLINGS = (['recorded', 'unrecorded', 'dry_run'] as const).flatMap((kind) =>
  [false, true].map((isTracked) => ({ kind, isTracked })),
);
const TAG_LENGTH = 20;
const FORM = /^([\da-f]{8}-[\da-f-]{27})-([\da-f]{20})$/;

const hex = (value: number, digits: number) => value.toString(16).padStart(digits, '0');

/**
 * A decision id is a time-ordered UUID and a tag that proves who it was given to. An outcome
 * can so be checked at once, with no store written for the decision and none waiting for `audit`.
 */
export function issueDecisionId(owner: Owner, handling: Handling, now: number): string {
  const uuid = `${hex(Math.floor(now / 2 ** 16), 8)}-${hex(now % 2 ** 16, 4)}-7${randomUUID().slice(15)}`;
  return `${uuid}-${tagOf(owner, handling, uuid)}`;
}

export const eventIdOf = (decisionId: string): string => decisionId.slice(0, -TAG_LENGTH - 1);

export const issueTimeOf = (decisionId: string): number =>
  parseInt(decisionId.slice(0, 8) + decisionId.slice(9, 13), 16);

/** Undefined for an id that was not given to this subject in this workspace. */
export function handlingOf(owner: Owner, decisionId: string): Handling | undefined {
  const [, uuid, tag] = FORM.exec(decisionId) ?? [];
  if (!uuid || !tag) return undefined;
  return HANDLINGS.find((each) => timingSafeEqual(Buffer.from(tagOf(owner, each, uuid)), Buffer.from(tag)));
}

// SHA-512/256 cannot be extended, so a secret prefix makes it a MAC, at a third of the cost of HMAC.
function tagOf(owner: Owner, { kind, isTracked }: Handling, uuid: string): string {
  const signed = `${owner.decision_secret} ${kind} ${isTracked} ${uuid} ${owner.subject}`;
  return hash('sha512-256', signed).slice(0, TAG_LENGTH);
}
