import { Command } from 'commander';
import { installation } from '../installation';
import { addAnomalyCommands } from './anomalies';
import { addCallCommands } from './calls';
import { addDemoCommand } from './demo';
import { addExposureCommand } from './exposure';
import { addHookCommands } from './hooks';
import { addMcpCommands } from './mcp';
import { addOperationCommands } from './operations';
import { addPolicyCommands } from './policy';
import { addProviderCommands } from './providers';
import { addRecordCommands } from './record';
import { addReviewCommands } from './review';
import { addRunningCommands } from './running';
import { addSkillCommands } from './skills';
import { addWorkspaceCommands } from './workspace';

export function createProgram(): Command {
  const program = new Command('toolwarden')
    .description('A firewall for what AI agents do.')
    .version(installation.version())
    .option('--json', 'print JSON Lines')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('(add --help for the usage)')
    .exitOverride();

  // Each command loads its code when it runs, so that none waits for the others' libraries.
  addRunningCommands(program);
  addDemoCommand(program);
  addCallCommands(program);
  addRecordCommands(program);
  addReviewCommands(program);
  addAnomalyCommands(program);
  addPolicyCommands(program);
  addHookCommands(program);
  addMcpCommands(program);
  addSkillCommands(program);
  addExposureCommand(program);
  addOperationCommands(program);
  addProviderCommands(program);
  addWorkspaceCommands(program);
  return program;
}
