import { type Command, Option } from 'commander';
import { lazily } from './action';
import { withCredential } from './credential-options';

const PRIVATE = 'let the gateway reach a loopback or private address';

export function addMcpCommands(program: Command): void {
  const mcp = program
    .command('mcp')
    .summary('manage MCP servers, or be the gateway of a stdio client')
    .description('With no command, relay between an MCP client on standard input and output and the gateway.')
    .addOption(
      new Option('--names <form>', 'server__tool (the default) or server.tool').choices([
        'portable',
        'dotted',
      ]),
    )
    .option('--server <name>', "relay to this server alone, under its tools' own names")
    .option('--run <id>', 'the run_id of the relayed calls')
    .option('--session <id>', 'the session_id of the relayed calls')
    .helpCommand(true)
    .action(lazily(() => import('../mcp/bridge/bridge'), 'bridge'));
  const servers = () => import('../mcp/servers');
  const pins = () => import('../mcp/pins');

  mcp
    .command('import <file>')
    .description("register the servers in an MCP client's configuration, which is left as it is")
    .option('--allow-private', PRIVATE)
    .option('--dry-run', 'only show what would be done')
    .action(lazily(() => import('../mcp/import/import'), 'importServers'));
  mcp.command('list').description('list the servers').action(lazily(servers, 'listServers'));
  withCredential(mcp.command('add <name> <url>'))
    .description('register a Streamable HTTP server, and pin its tools')
    .option('--allow-private', PRIVATE)
    .action(lazily(servers, 'addServer'));
  withCredential(mcp.command('update <server>'))
    .description('change what the options name')
    .option('--url <url>', 'its new address')
    .option('--allow-private', PRIVATE)
    .option('--no-allow-private', 'public addresses only')
    .option('--enable', 'serve it again')
    .addOption(new Option('--disable', 'stop serving it, and keep its pins').conflicts('enable'))
    .action(lazily(servers, 'updateServer'));
  mcp
    .command('remove <server>')
    .description('remove a server, by name or id')
    .action(lazily(servers, 'removeServer'));
  mcp
    .command('probe <server>')
    .description('ask a server for its tools now; exits with 1 unless it answers')
    .action(lazily(servers, 'probeServer'));
  mcp
    .command('tools <server>')
    .description("list a server's tools, and what the scan finds in them")
    .addOption(
      new Option('--state <state>', 'only these').choices(['accepted', 'changed', 'new', 'gone', 'withheld']),
    )
    .action(lazily(pins, 'listTools'));
  mcp
    .command('diff <server> [tools...]')
    .description('show what is new or changed in the withheld tools')
    .action(lazily(pins, 'showDiff'));
  mcp
    .command('accept <server> [tools...]')
    .description('show the withheld tools, all or by name or digest, and accept exactly what was shown')
    .action(lazily(pins, 'acceptTools'));
}
