import type { jsonSchemaValidator } from '@modelcontextprotocol/server';

export const IDENTITY = { name: 'toolwarden', title: 'Toolwarden', version: '1' };

/** The two ends check their own schemas. Running a server's patterns here would let it stall the gateway. */
export const NO_VALIDATION: jsonSchemaValidator = {
  getValidator: () => (input) => ({ valid: true, data: input as never, errorMessage: undefined }),
};
