import { dirname, resolve } from 'node:path';
import { messageOf, verdictSchema } from '@toolwarden/contracts';
import { type Policy, policySchema, readPolicyFile, toPolicy, YamlDocument } from '@toolwarden/policy';
import { z } from 'zod';
import { callLineSchema, toCallEntry } from './call-lines';
import { readDocument } from './input';

const entrySchema = callLineSchema.transform((line, context) => {
  try {
    return toCallEntry(line);
  } catch (error) {
    context.addIssue(messageOf(error));
    return z.NEVER;
  }
});

const expectationSchema = z
  .strictObject({
    verdict: verdictSchema,
    reason_code: z.string(),
    rule: z.string().nullable(),
    shadow_verdict: verdictSchema.nullable(),
    arguments: z.looseObject({}),
    effects: z.array(z.string()),
  })
  .partial()
  .refine((expectation) => Object.keys(expectation).length > 0, 'must expect something');
export type Expectation = z.infer<typeof expectationSchema>;

const caseSchema = z.strictObject({
  name: z.string(),
  before: z.array(entrySchema).optional(),
  call: entrySchema,
  expect: expectationSchema,
});
export type TestCase = z.infer<typeof caseSchema> & { line: number | undefined };

export async function readTestFile(file: string): Promise<{ policy: Policy; cases: TestCase[] }> {
  const { policy, cases } = await readDocument(file, (bytes) => {
    const document = new YamlDocument(bytes);
    // Not a union, whose error would not say what is wrong inside an inline policy.
    const policy = document.holdsText('policy') ? z.string() : policySchema;
    const read = document.read(z.strictObject({ policy, cases: z.array(caseSchema).min(1) }));
    const lineOf = (index: number) => document.locate({ path: ['cases', index], message: '' }).line;
    return { ...read, cases: read.cases.map((testCase, index) => ({ ...testCase, line: lineOf(index) })) };
  });
  if (typeof policy !== 'string') return { policy: toPolicy(policy), cases };
  return { policy: (await readDocument(resolve(dirname(file), policy), readPolicyFile)).policy, cases };
}
