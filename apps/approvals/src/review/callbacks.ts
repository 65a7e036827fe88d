import { Injectable } from '@nestjs/common';
import { findMember } from '@toolwarden/configuration';
import {
  type ApprovalStatus,
  callbackSchema,
  decodeText,
  parseJson,
  Refusal,
  type SignedCallback,
  validate,
} from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import type { Span } from '@toolwarden/telemetry';
import { Webhook, WebhookVerificationError } from 'standardwebhooks';
import { ApprovalReader } from '../lifecycle/approval-reader';
import { statusOf } from '../lifecycle/approval-row';
import { WebhookStore } from '../webhooks/webhook-store';
import { Reviews } from './reviews';

/** Reviews that the receiver of a webhook signs with that webhook's secret. */
@Injectable()
export class Callbacks {
  constructor(
    private readonly database: Database,
    private readonly reader: ApprovalReader,
    private readonly webhooks: WebhookStore,
    private readonly reviews: Reviews,
  ) {}

  async receive(signed: SignedCallback, span: Span): Promise<ApprovalStatus> {
    const body = Buffer.from(signed.body, 'base64');
    const approval = await this.reader.byId(signed.id);
    const signers = approval ? await this.webhooks.callbackSecrets(approval.workspace_id) : [];
    const signer = signers.find(({ secret }) => isSignedWith(secret, body, signed.headers));
    // One answer for all causes, so that a stranger cannot learn which approvals exist.
    if (!approval || !signer) {
      throw new Refusal(
        'unauthenticated',
        "the callback is not signed by a webhook of this approval's workspace, or its timestamp is over 5 minutes off",
      );
    }

    const { id, workspace_id } = approval;
    const {
      approval_id,
      decision,
      reviewer: name,
      reason,
    } = validate(callbackSchema, parseJson(decodeText(body)));
    // The signature covers the body, not the path.
    if (approval_id.toLowerCase() !== id)
      throw new Refusal('unauthenticated', 'the signature was made for another approval');

    const member = await findMember(this.database.manager, workspace_id, name);
    if (member?.role === 'viewer') throw new Refusal('forbidden', 'reviewer: this member is only a viewer');
    const reviewer = { name: member?.name ?? name, member_id: member?.id, webhook_id: signer.id };
    return statusOf(await this.reviews.apply({ workspace_id, id, decision, reviewer, reason }, span));
  }
}

function isSignedWith(secret: string, body: Buffer, headers: Record<string, string>): boolean {
  try {
    new Webhook(secret).verify(body, headers, { jsonParse: false });
    return true;
  } catch (error) {
    if (error instanceof WebhookVerificationError) return false;
    throw error;
  }
}
