import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { KeyReader } from '@toolwarden/configuration';
import { StreamWatch } from '@toolwarden/overload';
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
import { Doorkeeper } from './callers/doorkeeper';
import { Grants } from './callers/grants';
import { CredentialsController } from './credentials/credentials.controller';
import { Vault, sealerProvider } from './credentials/vault';
import { Directory } from './directory/directory';
import { StdioServers } from './directory/stdio-servers';
import { EvaluateController } from './evaluate/evaluate.controller';
import { Forwarder } from './forwarder';
import { Guardrails } from './guardrails/guardrails';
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
import { ResultGuard } from './mcp/result-guard';
import { Servers } from './mcp/servers';
import { Shelves } from './mcp/shelves';
import { Tools } from './mcp/tools';
import { ActionSender } from './operations/action-sender';
import { DispatchStore } from './operations/dispatch-store';
import { Dispatcher } from './operations/dispatcher';
import { OperationsController } from './operations/operations.controller';
import { Settlements } from './operations/settlements';
import { Channels } from './outbound/channels';
import { CallJudge } from './relay/call-judge';
import { Entrance } from './relay/entrance';
import { HeldReplies } from './relay/holds/held-replies';
import { Replays } from './relay/holds/replays';
import { Lookups } from './relay/lookups';
import { ProviderSender } from './relay/providers/provider-sender';
import { Providers } from './relay/providers/providers';
import { RelayCallers } from './relay/relay-callers';
import { RelayDoor } from './relay/relay-door';
import { RelayController } from './relay/relay.controller';
import { Turns } from './relay/turns';
import { UnansweredCalls } from './relay/unanswered-calls';
import { SealingController } from './sealing/sealing.controller';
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
    RelayController,
    SealingController,
  ],
  providers: [
    // Ready without it, or no balancer would bring the calls that a last known policy can decide.
    databaseProvider({ timeoutMs: 5_000 }, { essential: false }),
    { provide: APP_GUARD, useExisting: Doorkeeper },
    recordStreamProvider,
    outboxProvider('gateway_outbox'),
    sealerProvider,
    onDatabase(KeyReader),
    ActionSender,
    ActionTools,
    ApprovalRelay,
    ArtifactStore,
    CallJudge,
    Callers,
    ChangeWatch,
    Channels,
    Checkpoint,
    Completions,
    Conversations,
    Directory,
    DispatchStore,
    Dispatcher,
    Doorkeeper,
    Entrance,
    Forwarder,
    Grants,
    Guardrails,
    HeldReplies,
    HookDoor,
    LegacyDoor,
    Lookups,
    McpDoor,
    ModernDoor,
    Passage,
    Peers,
    Prompts,
    ProviderSender,
    Providers,
    RelayCallers,
    RelayDoor,
    Replays,
    Resources,
    ResultGuard,
    StreamWatch,
    RunningCalls,
    Servers,
    Settlements,
    Shelves,
    StdioServers,
    Tools,
    Turns,
    UnansweredCalls,
    UpstreamPool,
    Vault,
  ],
})
export class GatewayModule {}
