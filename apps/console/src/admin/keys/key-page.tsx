import { Card } from '@mantine/core';
import type { Key } from '@toolwarden/contracts';
import { AgentText } from '../../agent-text/agent-text';
import { Facts } from '../../parts/facts';
import { PageLink } from '../../parts/links';
import { Notice } from '../../parts/notice';
import { Moment } from '../../parts/times';
import { DialogButton } from '../../resources/buttons';
import { DetailPage } from '../../resources/pages';
import { inWords, plural } from '../../words/sentences';
import { KeyPolicy, PolicyDialog } from './key-policy';
import { RateLimitDialog } from './key-rate-limit';
import { KEYS, KeyState, RevokeButton, SCOPES } from './keys';

export function KeyPage() {
  return (
    <DetailPage<Key> resource={KEYS} actions={(key) => !key.revoked_at && <Controls of={key} />}>
      {(key) => (
        <>
          {key.exception && (
            <Notice tone="bad" title="This is an exception key">
              It is judged by its own policy alone. <AgentText>{key.exception.granted_by}</AgentText> granted
              it, and gave this reason: <AgentText limit={Infinity}>{key.exception.reason}</AgentText>
            </Notice>
          )}
          <Card>
            <KeyFacts of={key} />
          </Card>
        </>
      )}
    </DetailPage>
  );
}

function Controls({ of: key }: { of: Key }) {
  return (
    <>
      <DialogButton
        label="Change the policy"
        needs="admin"
        blockedBy={!!key.exception && 'An exception key keeps the policy that it was made with.'}
      >
        {(onClose) => <PolicyDialog of={key} onClose={onClose} />}
      </DialogButton>
      <DialogButton label="Change the rate limit" needs="admin">
        {(onClose) => <RateLimitDialog of={key} onClose={onClose} />}
      </DialogButton>
      <RevokeButton of={key} />
    </>
  );
}

function KeyFacts({ of: key }: { of: Key }) {
  const { subject, scope, expires_at, revoked_at, rate_limit_per_second: rate } = key;
  return (
    <Facts
      of={{
        State: <KeyState of={key} />,
        Subject: <AgentText>{subject}</AgentText>,
        Scope: `${inWords(scope)}. ${SCOPES[scope]}`,
        Policy: <KeyPolicy of={key} />,
        'Rate limit': rate ? `${plural(rate, 'call')} a second` : "The workspace's setting",
        Created: <Moment at={key.created_at} />,
        Expires: expires_at ? <Moment at={expires_at} /> : 'Never',
        Revoked: revoked_at && <Moment at={revoked_at} />,
        Id: <AgentText code>{key.id}</AgentText>,
        'Inbox prefix': <AgentText code>{key.inbox_prefix}</AgentText>,
        Record: (
          <PageLink to="/events" query={{ subject }}>
            Its subject's events
          </PageLink>
        ),
      }}
    />
  );
}
