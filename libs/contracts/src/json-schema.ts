import { z } from 'zod';

/** Fields that are only there to be refused by name are left out; strict objects refuse them anyway. */
export function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  return z.toJSONSchema(schema, {
    io,
    override({ jsonSchema }) {
      const { properties = {} } = jsonSchema;
      for (const [name, property] of Object.entries(properties)) {
        if (typeof property === 'object' && property.not) delete properties[name];
      }
      if (jsonSchema.format) delete jsonSchema.pattern;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      // Answers gain fields in later releases.
      if (io === 'output' && jsonSchema.additionalProperties === false)
        delete jsonSchema.additionalProperties;
    },
  });
}
