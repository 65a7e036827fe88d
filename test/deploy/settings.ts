import { sourceText } from '../support/source-text';

/** The secrets that each service may hold, besides its own way into NATS and PostgreSQL. */
export const OWN_SECRETS = {
  gateway: ['TOOLWARDEN_GATEWAY_KEY'],
  control: ['TOOLWARDEN_OPERATOR_TOKEN'],
  evaluation: ['REDIS_URL'],
  approvals: ['REDIS_URL', 'TOOLWARDEN_APPROVALS_KEY'],
  audit: ['TOOLWARDEN_AUDIT_KEY'],
  anomaly: [] as string[],
};

const libraries = sourceText('libs');

/** A service ignores a variable that it does not know, so a misspelt one would go unnoticed. */
export function unknownTo(service: string, variables: string[]) {
  const source = libraries + sourceText(`apps/${service}`);
  // The three stores' TLS settings are read by one function, which is given the prefix.
  const asWritten = (name: string) => name.replace(/^(?:NATS|REDIS|DATABASE)(?=_TLS_)/, '');
  return variables.filter(
    (name) => !name.startsWith('OTEL_') && !RegExp(`${asWritten(name)}\\b`).test(source),
  );
}
