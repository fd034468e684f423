import { Module, type DynamicModule } from '@nestjs/common';
import { AccessModule } from './access/access.module.js';
import { AgentsModule } from './agents/agents.module.js';
import { ApprovalsModule } from './approvals/approvals.module.js';
import { BookingsModule } from './bookings/bookings.module.js';
import { CatalogModule } from './catalog/catalog.module.js';
import { CallbacksModule } from './callbacks/callbacks.module.js';
import { ChannelsModule } from './channels/channels.module.js';
import { AuditModule } from './audit/audit.module.js';
import { ConsoleModule } from './console/console.module.js';
import { ConversationsModule } from './conversations/conversations.module.js';
import { CustomersModule } from './customers/customers.module.js';
import { DeliveryModule } from './delivery/delivery.module.js';
import { ErrandsModule } from './errands/errands.module.js';
import { ExecutionsModule } from './executions/executions.module.js';
import { HandoffModule } from './handoff/handoff.module.js';
import { HealthModule } from './health/health.module.js';
import { IdempotencyModule } from './idempotency/idempotency.module.js';
import { IntegrationsModule } from './integrations/integrations.module.js';
import { KnowledgeModule } from './knowledge/knowledge.module.js';
import { McpModule } from './mcp/mcp.module.js';
import { MetaModule } from './meta/meta.module.js';
import { ModelModule } from './model/model.module.js';
import { NotesModule } from './notes/notes.module.js';
import { OpenapiImportModule } from './openapi-import/openapi-import.module.js';
import { OrdersModule } from './orders/orders.module.js';
import { MonitoringModule } from './monitoring/monitoring.module.js';
import { OauthModule } from './oauth/oauth.module.js';
import { NotificationsModule } from './notifications/notifications.module.js';
import { OperationsModule } from './operations/operations.module.js';
import { PaymentsModule } from './payments/payments.module.js';
import { OverviewModule } from './overview/overview.module.js';
import { PlatformModule } from './platform/platform.module.js';
import type { Settings } from './platform/settings.js';
import { PlaygroundModule } from './playground/playground.module.js';
import { PolicyPreviewModule } from './policy-preview/policy-preview.module.js';
import { PrivacyModule } from './privacy/privacy.module.js';
import { ProfilesModule } from './profiles/profiles.module.js';
import { ProjectFileModule } from './project-file/project-file.module.js';
import { ProjectsModule } from './projects/projects.module.js';
import { RestoreModule } from './restore/restore.module.js';
import { RetentionModule } from './retention/retention.module.js';
import { RunnerModule } from './runner/runner.module.js';
import { TicketsModule } from './tickets/tickets.module.js';
import { ScenariosModule } from './scenarios/scenarios.module.js';
import { SimulationsModule } from './simulations/simulations.module.js';
import { ToolsModule } from './tools/tools.module.js';
import { TriageModule } from './triage/triage.module.js';
import { TurnModule } from './turn/turn.module.js';
import { VerificationModule } from './verification/verification.module.js';
import { WidgetModule } from './widget/widget.module.js';

/** The composition root, layer by layer. */
@Module({
  imports: [
    // Platform
    HealthModule,
    ModelModule,

    // Records
    AccessModule,
    AgentsModule,
    AuditModule,
    ChannelsModule,
    ConsoleModule,
    ConversationsModule,
    CustomersModule,
    IdempotencyModule,
    MonitoringModule,
    OauthModule,
    KnowledgeModule,
    OperationsModule,
    ProjectsModule,
    WidgetModule,

    // Executions
    ApprovalsModule,
    ExecutionsModule,
    OverviewModule,
    PrivacyModule,
    RestoreModule,
    RetentionModule,
    RunnerModule,

    // Tool kinds and delivery
    DeliveryModule,
    IntegrationsModule,
    HandoffModule,
    McpModule,
    MetaModule,
    ScenariosModule,
    NotificationsModule,
    ToolsModule,

    // Records that built-in tools act on
    CallbacksModule,
    NotesModule,
    OrdersModule,
    ProfilesModule,
    TicketsModule,
    TriageModule,
    VerificationModule,

    // Commerce
    BookingsModule,
    CatalogModule,
    ErrandsModule,
    PaymentsModule,

    // The turn
    PlaygroundModule,
    PolicyPreviewModule,
    SimulationsModule,
    TurnModule,

    // Configuration as code
    OpenapiImportModule,
    ProjectFileModule,
  ],
})
export class AppModule {
  static with(settings: Settings): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.with(settings)] };
  }
}
