import { z } from 'zod';
import { boundedText } from './fields';
import { headersSchema, httpUrlSchema } from './http-fields';
import { isJsonObject, parseJson } from './json';
import { invalidRequest, validate } from './problems';

const secret = boundedText(8_192);

const AUTH_JSON = {
  bearer: z.strictObject({ token: secret.regex(/^[!-~]*$/, 'must be ASCII text without spaces') }),
  basic: z.strictObject({
    username: secret.regex(/^[^:]*$/, 'must not contain a colon'),
    password: secret.or(z.literal('')),
  }),
  oauth: z.strictObject({
    client_id: secret,
    client_secret: secret,
    token_url: httpUrlSchema,
    client_auth: z.enum(['basic', 'post']).default('basic'),
    scope: secret.optional(),
    audience: secret.optional(),
    resource: secret.optional(),
  }),
  custom: z
    .strictObject({
      headers: headersSchema(/^(?:mcp-|idempotency-key$)/i).default({}),
      query: z.record(boundedText(128), secret).default({}),
    })
    .refine(
      ({ headers, query }) => Object.keys({ ...headers, ...query }).length > 0,
      'must have headers or a query',
    ),
};

export const authModeSchema = z.enum(['none', 'bearer', 'basic', 'oauth', 'custom']);
export type AuthMode = z.infer<typeof authModeSchema>;

/** A stored format, once it is sealed. */
export type Credential = {
  [Mode in keyof typeof AUTH_JSON]: { mode: Mode } & z.output<(typeof AUTH_JSON)[Mode]>;
}[keyof typeof AUTH_JSON];

/** How the gateway may reach a server or an action's API. Setting any of these takes an admin. */
export const accessFields = {
  auth_mode: authModeSchema,
  auth_json: z
    .unknown()
    .refine(
      (value) => value === null || typeof value === 'string' || isJsonObject(value),
      'must be an object',
    )
    .meta({
      type: ['object', 'string', 'null'],
      description: 'The credential, or its JSON text. Never shown',
    }),
  allow_private: z.boolean().describe('Lets it reach loopback, private and other non-public addresses'),
};
export type AccessChange = Partial<z.infer<z.ZodObject<typeof accessFields>>>;

export function toCredential(mode: AuthMode, given: unknown): Credential | undefined {
  const auth_json =
    (typeof given === 'string' ? given && parseJson(given, ['auth_json']) : given) || undefined;
  if (mode !== 'none')
    return {
      mode,
      ...validate(z.object({ auth_json: AUTH_JSON[mode] }), { auth_json }).auth_json,
    } as Credential;
  if (auth_json !== undefined && Object.keys(auth_json).length > 0)
    throw invalidRequest([{ field: 'auth_mode', message: 'must say what kind of credential auth_json is' }]);
  return undefined;
}
