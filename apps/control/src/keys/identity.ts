import {
  EXCEPTION_PREFIX,
  invalidRequest,
  type Key,
  LIMITS,
  type NewKey,
  type Problem,
} from '@toolwarden/contracts';
import { redactSecrets } from '@toolwarden/detectors';
import { type Actor, nameOf } from '../access/actor';

/**
 * Who a new key is. An exception key has a subject that no ordinary key can have, so that it
 * shares no grant or operation with one, and the record never mixes the two.
 */
export function identityOf(request: NewKey, actor: Actor): Pick<Key, 'subject' | 'exception'> {
  const { name, subject = name, exception } = request;
  const problems = exception ? exceptionProblems(request) : [];
  const hasPrefix = subject.startsWith(EXCEPTION_PREFIX);
  if (!exception && hasPrefix)
    problems.push({
      field: 'subject',
      message: `may start with "${EXCEPTION_PREFIX}" only on an exception key`,
    });
  if (request.expires_at !== null && Date.parse(request.expires_at) <= Date.now())
    problems.push({ field: 'expires_at', message: 'is in the past' });
  if (problems.length > 0) throw invalidRequest(problems);

  if (!exception) return { subject, exception: null };
  return {
    subject: hasPrefix ? subject : EXCEPTION_PREFIX + subject,
    // Redacted here, since each event of the key carries it.
    exception: { reason: redactSecrets(exception.reason), granted_by: redactSecrets(nameOf(actor)) },
  };
}

function exceptionProblems({ firewall_policy_id, expires_at, scope }: NewKey): Problem[] {
  const isShortLived =
    expires_at !== null && Date.parse(expires_at) <= Date.now() + LIMITS.exceptionSeconds * 1000;
  return [
    firewall_policy_id === null && {
      field: 'firewall_policy_id',
      message: 'is required for an exception key',
    },
    !isShortLived && { field: 'expires_at', message: 'must be within an hour for an exception key' },
    scope === 'watch' && { field: 'scope', message: 'cannot be watch for an exception key' },
  ].filter((problem) => problem !== false);
}
