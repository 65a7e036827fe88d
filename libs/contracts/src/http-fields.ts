import { z } from 'zod';
import { boundedText } from './fields';
import { LIMITS } from './limits';

const FRAMING = /^(?:host|content-(?:type|length)|transfer-encoding|connection|keep-alive|upgrade|expect)$/i;

export const headerValueSchema = z
  .string()
  .max(4_096)
  .regex(/^[ -~]*$/, 'must be one line of ASCII text');

/** Headers for a request that Toolwarden sends. `reserved` are those that it sets on this kind of request. */
export function headersSchema(reserved: RegExp) {
  return z
    .record(z.string(), headerValueSchema)
    .refine((headers) => Object.keys(headers).length <= 20, 'must have at most 20 entries')
    .superRefine((headers, context) => {
      for (const name of Object.keys(headers)) {
        const refuse = (message: string) => context.addIssue({ code: 'custom', path: [name], message });
        if (!/^[\w!#$%&'*+.^`|~-]{1,128}$/.test(name)) refuse("is not a header's name");
        else if (FRAMING.test(name) || reserved.test(name)) refuse('is set by Toolwarden itself');
      }
    });
}

export const httpUrlSchema = boundedText(LIMITS.locationLength)
  .refine((text) => /^https?:$/.test(URL.parse(text)?.protocol ?? ''), 'must be an http or https URL')
  .refine(
    (text) => !URL.parse(text)?.username && !URL.parse(text)?.password,
    'must have no user or password; send them in headers',
  );
