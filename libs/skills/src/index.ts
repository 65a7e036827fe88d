export { prepareEffects as prepareSkills } from '@toolwarden/effects';
export type { ScannedSkill } from './report';
export { SIGNATURE_FILE, signDigest } from './signature';
export { scanFolder } from './sources/folder';
export { scanManifest } from './sources/manifest';
export { scanServer, scanTool } from './sources/server';
