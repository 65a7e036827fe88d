import type { SkillFiles, SkillManifest } from '@toolwarden/contracts';
import { redactSecrets } from '@toolwarden/detectors';
import { scanFolder, scanManifest, type ScannedSkill, scanServer } from '@toolwarden/skills';
import { serveScans } from './scan-worker';

export type SkillJob =
  | { source: 'folder'; files: SkillFiles; signers: string[] }
  | { source: 'manifest'; manifest: SkillManifest; signers: string[] }
  | { source: 'mcp_server'; server: Parameters<typeof scanServer>[0] };

function scan(job: SkillJob): ScannedSkill {
  if (job.source === 'folder') return scanFolder(job.files, job.signers);
  return job.source === 'manifest' ? scanManifest(job.manifest, job.signers) : scanServer(job.server);
}

serveScans((job: SkillJob): ScannedSkill => {
  const skill = scan(job);
  return { ...skill, description: redactSecrets(skill.description) };
});
