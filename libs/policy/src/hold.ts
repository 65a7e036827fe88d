import { type ApprovalTerms, digestOf, type Hold } from '@toolwarden/contracts';

/** `cause` is what asks for the hold. It is digested only when that is needed, which in a hook's process is seldom. */
export function holdFor(cause: object, terms: ApprovalTerms): Hold {
  let digest: string | undefined;
  return {
    terms,
    get rule_digest() {
      return (digest ??= digestOf(cause));
    },
  };
}
