import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { PolicyCache } from '@toolwarden/configuration';
import { Database } from '@toolwarden/database';
import { databaseProvider, recordStreamProvider, ServiceModule } from '@toolwarden/service';
import { AccessGuard } from './access/access.guard';
import { Changes } from './changes/changes';
import { OutboxRelay } from './changes/outbox-relay';
import { EventsController } from './events/events.controller';
import { BusCredentials } from './keys/bus-credentials';
import { KeyStore } from './keys/key-store';
import { KeysController } from './keys/keys.controller';
import { MemberStore } from './members/member-store';
import { MembersController } from './members/members.controller';
import { PoliciesController } from './policies/policies.controller';
import { PolicyStore } from './policies/policy-store';
import { RuleEditor } from './policies/rule-editor';
import { RulesController } from './policies/rules.controller';
import { TrialController } from './policies/trial.controller';
import { Trials } from './policies/trials';
import { SettingsStore } from './settings/settings-store';
import { SettingsController } from './settings/settings.controller';
import { StatusController } from './status/status.controller';
import { TABLES } from './tables';
import { WorkspaceStore } from './workspaces/workspace-store';
import { WorkspacesController } from './workspaces/workspaces.controller';

@Module({
  imports: [ServiceModule.named('control')],
  controllers: [
    WorkspacesController,
    MembersController,
    KeysController,
    SettingsController,
    PoliciesController,
    RulesController,
    TrialController,
    EventsController,
    StatusController,
  ],
  providers: [
    databaseProvider({ entities: TABLES, timeoutMs: 8_000 }),
    recordStreamProvider,
    { provide: APP_GUARD, useClass: AccessGuard },
    {
      provide: PolicyCache,
      inject: [Database],
      useFactory: (database: Database) => new PolicyCache(database),
    },
    BusCredentials,
    Changes,
    KeyStore,
    MemberStore,
    OutboxRelay,
    PolicyStore,
    RuleEditor,
    SettingsStore,
    Trials,
    WorkspaceStore,
  ],
})
export class ControlModule {}
