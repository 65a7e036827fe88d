import { join } from 'node:path';
import type { PinnedTool } from '@toolwarden/contracts';
import { ScanThread } from '../skills/scan-thread';
import type { ToolRow } from './tables';

// Not the skills' thread, so that uploads do not hold up the review of a changed tool.
const thread = new ScanThread<ToolRow[], PinnedTool[]>(join(__dirname, 'pin-worker.js'));

/** Adds each tool's findings and diff. */
export async function describePins(rows: ToolRow[]): Promise<PinnedTool[]> {
  return rows.length > 0 ? thread.run(rows) : [];
}
