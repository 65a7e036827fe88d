import { Module } from '@nestjs/common';
import { KeyReader } from '@toolwarden/configuration';
import {
  databaseProvider,
  onDatabase,
  outboxProvider,
  recordStreamProvider,
  ServiceModule,
} from '@toolwarden/service';
import { AnomaliesController } from './anomalies/anomalies.controller';
import { ApprovalRelay } from './approvals/approval-relay';
import { ApprovalsController } from './approvals/approvals.controller';
import { ArtifactStore } from './artifacts/artifact-store';
import { ArtifactsController } from './artifacts/artifacts.controller';
import { Callers } from './callers/callers';
import { Checkpoint } from './callers/checkpoint';
import { Grants } from './callers/grants';
import { CredentialsController } from './credentials/credentials.controller';
import { Vault, sealerProvider } from './credentials/vault';
import { Directory } from './directory/directory';
import { StdioServers } from './directory/stdio-servers';
import { EvaluateController } from './evaluate/evaluate.controller';
import { Forwarder } from './forwarder';
import { HookDoor } from './hooks/hook-door';
import { HooksController } from './hooks/hooks.controller';
import { RunningCalls } from './hooks/running-calls';
import { ActionTools } from './mcp/action-tools';
import { ChangeWatch } from './mcp/change-watch';
import { Completions } from './mcp/completions';
import { Conversations } from './mcp/conversations';
import { LegacyDoor } from './mcp/legacy-door';
import { McpDoor } from './mcp/mcp-door';
import { McpController } from './mcp/mcp.controller';
import { ModernDoor } from './mcp/modern-door';
import { Passage } from './mcp/passage';
import { Peers } from './mcp/peers';
import { Prompts } from './mcp/prompts';
import { Resources } from './mcp/resources';
import { Servers } from './mcp/servers';
import { Shelves } from './mcp/shelves';
import { Tools } from './mcp/tools';
import { ActionSender } from './operations/action-sender';
import { DispatchStore } from './operations/dispatch-store';
import { Dispatcher } from './operations/dispatcher';
import { OperationsController } from './operations/operations.controller';
import { Settlements } from './operations/settlements';
import { Channels } from './outbound/channels';
import { ProbesController } from './upstreams/probes.controller';
import { UpstreamPool } from './upstreams/upstream-pool';

@Module({
  imports: [ServiceModule.named('gateway')],
  controllers: [
    AnomaliesController,
    ApprovalsController,
    ArtifactsController,
    CredentialsController,
    EvaluateController,
    HooksController,
    McpController,
    OperationsController,
    ProbesController,
  ],
  providers: [
    databaseProvider({ timeoutMs: 5_000 }),
    recordStreamProvider,
    outboxProvider('gateway_outbox'),
    sealerProvider,
    onDatabase(KeyReader),
    ActionSender,
    ActionTools,
    ApprovalRelay,
    ArtifactStore,
    Callers,
    ChangeWatch,
    Channels,
    Checkpoint,
    Completions,
    Conversations,
    Directory,
    DispatchStore,
    Dispatcher,
    Forwarder,
    Grants,
    HookDoor,
    LegacyDoor,
    McpDoor,
    ModernDoor,
    Passage,
    Peers,
    Prompts,
    Resources,
    RunningCalls,
    Servers,
    Settlements,
    Shelves,
    StdioServers,
    Tools,
    UpstreamPool,
    Vault,
  ],
})
export class GatewayModule {}
