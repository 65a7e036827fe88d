import { serveScans } from '../skills/scan-worker';
import { runJob } from './jobs';

serveScans(runJob);
