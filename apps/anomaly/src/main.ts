import { setFlagsFromString } from 'node:v8';
import { runService } from '@toolwarden/service';
import { AnomalyModule } from './anomaly.module';

// Nothing outlives a turn, but on a machine with memory to spare V8 would let the heap grow fourfold before it looks.
setFlagsFromString('--heap-growing-percent=70');
// Most of what is read dies young. Helper threads would only spin, and V8 would take a few survivors for the rule.
setFlagsFromString('--no-parallel-scavenge --no-allocation-site-pretenuring');

runService({ name: 'anomaly', module: AnomalyModule, defaultPort: 7416 });
