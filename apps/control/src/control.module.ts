import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { PolicyCache, SkillReader } from '@toolwarden/configuration';
import { prepareEffects } from '@toolwarden/effects';
import {
  databaseProvider,
  onDatabase,
  outboxProvider,
  recordStreamProvider,
  ServiceModule,
} from '@toolwarden/service';
import { AccessGuard } from './access/access.guard';
import { BaselinesController } from './anomalies/baselines.controller';
import { FindingsController } from './anomalies/findings.controller';
import { SnoozesController } from './anomalies/snoozes.controller';
import { ApprovalsController } from './approvals/approvals.controller';
import { AutonomyStore } from './autonomy/autonomy-store';
import { AutonomyController } from './autonomy/autonomy.controller';
import { Changes } from './changes/changes';
import { Discovery } from './events/discovery';
import { EventsController } from './events/events.controller';
import { LiveTail } from './events/live-tail';
import { EvidenceController } from './evidence/evidence.controller';
import { Exports } from './evidence/exports';
import { HaltStore } from './halts/halt-store';
import { HaltsController } from './halts/halts.controller';
import { BusCredentials } from './keys/bus-credentials';
import { KeyStore } from './keys/key-store';
import { KeysController } from './keys/keys.controller';
import { MemberStore } from './members/member-store';
import { MembersController } from './members/members.controller';
import { GroupMembers } from './oidc/group-members';
import { OidcSetup } from './oidc/oidc-settings';
import { OidcSignIns } from './oidc/oidc-sign-ins';
import { OidcController } from './oidc/oidc.controller';
import { OperationsController } from './operations/operations.controller';
import { PoliciesController } from './policies/policies.controller';
import { PolicyStore } from './policies/policy-store';
import { PresetsController } from './policies/presets.controller';
import { RuleEditor } from './policies/rule-editor';
import { RulesController } from './policies/rules.controller';
import { TrialController } from './policies/trial.controller';
import { Trials } from './policies/trials';
import { ProviderStore } from './providers/provider-store';
import { ProvidersController } from './providers/providers.controller';
import { ServiceClient } from './service-client';
import { SealingController } from './sealing/sealing.controller';
import { BrowserSessions } from './sessions/browser-sessions';
import { SessionStore } from './sessions/session-store';
import { SessionsController } from './sessions/sessions.controller';
import { SignInLinks } from './sessions/sign-in-links';
import { SignIns } from './sessions/sign-ins';
import { Site } from './sessions/site';
import { SettingsStore } from './settings/settings-store';
import { SettingsController } from './settings/settings.controller';
import { SkillScanner } from './skills/skill-scanner';
import { SkillStore } from './skills/skill-store';
import { SkillsController } from './skills/skills.controller';
import { DoorsController } from './status/doors.controller';
import { StatusController } from './status/status.controller';
import { Studies } from './studies/studies';
import { StudiesController } from './studies/studies.controller';
import { StudyOrders } from './studies/study-orders';
import { TABLES } from './tables';
import { ActionStore } from './upstreams/action-store';
import { ActionsController } from './upstreams/actions.controller';
import { PinStore } from './upstreams/pin-store';
import { ServerStore } from './upstreams/server-store';
import { ServersController } from './upstreams/servers.controller';
import { UpstreamAccess } from './upstreams/upstream-access';
import { WebhooksController } from './webhooks/webhooks.controller';
import { DemoController } from './workspaces/demo.controller';
import { WorkspaceStore } from './workspaces/workspace-store';
import { WorkspacesController } from './workspaces/workspaces.controller';

@Module({
  imports: [ServiceModule.named('control')],
  controllers: [
    WorkspacesController,
    DemoController,
    MembersController,
    SessionsController,
    OidcController,
    KeysController,
    SettingsController,
    PoliciesController,
    RulesController,
    TrialController,
    PresetsController,
    AutonomyController,
    ApprovalsController,
    WebhooksController,
    HaltsController,
    ServersController,
    ActionsController,
    OperationsController,
    ProvidersController,
    SkillsController,
    FindingsController,
    SnoozesController,
    BaselinesController,
    EventsController,
    EvidenceController,
    StudiesController,
    SealingController,
    StatusController,
    DoorsController,
  ],
  providers: [
    databaseProvider({ entities: TABLES, timeoutMs: 8_000 }),
    recordStreamProvider,
    { provide: APP_GUARD, useClass: AccessGuard },
    onDatabase(PolicyCache),
    onDatabase(SkillReader),
    { provide: 'the SQL parser', useFactory: prepareEffects },
    outboxProvider('control_outbox'),
    ActionStore,
    AutonomyStore,
    BrowserSessions,
    BusCredentials,
    Changes,
    Discovery,
    Exports,
    GroupMembers,
    HaltStore,
    KeyStore,
    LiveTail,
    MemberStore,
    OidcSetup,
    OidcSignIns,
    PinStore,
    PolicyStore,
    ProviderStore,
    RuleEditor,
    ServerStore,
    ServiceClient,
    SessionStore,
    SettingsStore,
    SignInLinks,
    SignIns,
    Site,
    SkillScanner,
    SkillStore,
    Studies,
    StudyOrders,
    Trials,
    UpstreamAccess,
    WorkspaceStore,
  ],
})
export class ControlModule {}
