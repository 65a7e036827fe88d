import { z } from 'zod';
import { accessFields } from './credentials';
import { amountSchema, boundedText, idSchema, nameSchema, timeSchema } from './fields';
import { httpUrlSchema } from './http-fields';
import { LIMITS } from './limits';

export const providerApiSchema = z.enum(['openai', 'anthropic']);
export type ProviderApi = z.infer<typeof providerApiSchema>;

const priceSchema = z.strictObject({
  input_cents_per_million: amountSchema,
  output_cents_per_million: amountSchema,
  cache_read_cents_per_million: amountSchema.optional().describe('The price of input by default'),
  cache_write_cents_per_million: amountSchema.optional().describe('The price of input by default'),
});
export type Price = z.infer<typeof priceSchema>;

export const pricesSchema = z
  .record(nameSchema, priceSchema)
  .refine(
    (prices) => Object.keys(prices).length <= LIMITS.prices,
    `must have at most ${LIMITS.prices} models`,
  )
  .describe("Of tokens, by a model's name or a glob");

const declared = {
  base_url: httpUrlSchema
    .regex(/^[^?#]*$/, 'must have no query or fragment')
    .describe("As the API's own SDK takes it: with /v1 for openai, and without for anthropic"),
  model_glob: nameSchema.describe('The models that are sent to it'),
  prices: pricesSchema,
  allow_private: accessFields.allow_private,
  enabled: z.boolean(),
};

export const providerChangeSchema = z
  .strictObject({
    ...declared,
    api_key: boundedText(4_096)
      .regex(/^[!-~]*$/, 'must be ASCII text without spaces')
      .nullable()
      .describe('Never shown. Null for a provider that takes none'),
  })
  .partial();
export type ProviderChange = z.infer<typeof providerChangeSchema>;

export const newProviderSchema = providerChangeSchema.extend({
  name: nameSchema,
  api: providerApiSchema,
  base_url: declared.base_url,
  model_glob: declared.model_glob.default('*'),
  prices: pricesSchema.default({}),
  allow_private: declared.allow_private.default(false),
  enabled: declared.enabled.default(true),
});
export type NewProvider = z.infer<typeof newProviderSchema>;

export const providerSchema = z.object({
  id: idSchema,
  name: z.string(),
  api: providerApiSchema,
  ...declared,
  has_api_key: z.boolean(),
  created_at: timeSchema,
});
export type Provider = z.infer<typeof providerSchema>;
