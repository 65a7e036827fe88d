import {
  digestOf,
  invalidRequest,
  LIMITS,
  type SkillManifest,
  skillManifestSchema,
  validate,
} from '@toolwarden/contracts';
import { scanAs, scanWords } from '../content';
import { Report, type ScannedSkill } from '../report';
import { checkSignature } from '../signature';
import { isTooDeep } from '../text/fields';
import { withPlainLineEnds } from '../text/lines';
import { scanAllowedTools, scanProvidedTools, scanUndeclaredTools, toolEntries } from '../tool-use';
import { scanDefinition } from './server';

export function scanManifest(manifest: SkillManifest, trustedKeys: readonly string[]): ScannedSkill {
  const { signature, ...signed } = validate(skillManifestSchema, manifest);
  if (isTooDeep(signed))
    throw invalidRequest([{ field: 'tools', message: `is nested more than ${LIMITS.nestingDepth} deep` }]);
  const { name, description = '', instructions = '', version = '', tools = [], allowed_tools = [] } = signed;
  const report = new Report();

  const texts = { name, description, instructions, version, allowed_tools: allowed_tools.join('\n') };
  for (const [field, written] of Object.entries(texts)) {
    const text = withPlainLineEnds(String(written));
    scanWords(text, report.in(field));
    scanAs('markdown', text, 'example', report.in(field));
  }
  const definitions = tools.map((tool) => (typeof tool === 'string' ? { name: tool } : tool));
  definitions.forEach((tool, index) => scanDefinition(tool, ['tools', index], report));

  const provided = [...new Set(definitions.map((tool) => tool.name))];
  const allowed = toolEntries(allowed_tools);
  scanProvidedTools(provided, report.in('tools'));
  scanAllowedTools(allowed, report.in('allowed_tools'));
  scanUndeclaredTools(withPlainLineEnds(instructions), { allowed, provided }, report.in('instructions'));

  const digest = digestOf({ manifest: signed });
  const signedBy = checkSignature(signature, digest, trustedKeys, report.in('signature'));
  return { name, description, tools: provided, digest, scan: report.toScan(signedBy) };
}
