// Written by `npm run client` from the OpenAPI document.

export interface paths {
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["HealthController_health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["HealthController_ready"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["KeysController_list"];
        put?: never;
        post: operations["KeysController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/{id}/rotate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["KeysController_rotate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["KeysController_revoke"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/agents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["agentsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/agents/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["agentsController_get"];
        put: operations["agentsController_put"];
        post?: never;
        delete: operations["agentsController_delete"];
        options?: never;
        head?: never;
        patch: operations["agentsController_patch"];
        trace?: never;
    };
    "/v1/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["AuditController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["AuditController_verify"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["AuditController_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/channels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["channelsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/channels/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["channelsController_get"];
        put: operations["channelsController_put"];
        post?: never;
        delete: operations["channelsController_delete"];
        options?: never;
        head?: never;
        patch: operations["channelsController_patch"];
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["SessionController_me"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["SessionController_signIn"];
        delete: operations["SessionController_signOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ConversationsController_list"];
        put?: never;
        post: operations["ConversationsController_start"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ConversationsController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["TriageController_update"];
        trace?: never;
    };
    "/v1/conversations/{id}/identify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["ConversationsController_identify"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ConversationsController_messages"];
        put?: never;
        post: operations["ConversationsController_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ConversationsController_events"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["MetricsController_metrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/oauth/callback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["OauthController_callback"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/knowledge/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["KnowledgeController_search"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/knowledge/articles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["KnowledgeController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/knowledge/articles/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["KnowledgeController_get"];
        put: operations["KnowledgeController_put"];
        post?: never;
        delete: operations["KnowledgeController_delete"];
        options?: never;
        head?: never;
        patch: operations["KnowledgeController_patch"];
        trace?: never;
    };
    "/v1/knowledge/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["KnowledgeController_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["OperationsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operations/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["OperationsController_retry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operations/{id}/dismiss": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["OperationsController_dismiss"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/projects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["ProjectsController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/project": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ProjectsController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["ProjectsController_patch"];
        trace?: never;
    };
    "/v1/conversations/{id}/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["WidgetController_issueToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ApprovalsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ApprovalsController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{id}/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["ApprovalsController_approve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{id}/deny": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["ApprovalsController_deny"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/decide": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["ApprovalsController_decideAll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["ApprovalsController_withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{id}/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["ApprovalsController_claim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{id}/release": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["ApprovalsController_release"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/executions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ExecutionsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/executions/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ExecutionsController_stats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/executions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ExecutionsController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/executions/{id}/settle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["ExecutionsController_settle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["OverviewController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/customers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["CustomersController_list"];
        put?: never;
        post: operations["ProfilesController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/customers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["CustomersController_get"];
        put?: never;
        post?: never;
        delete: operations["CustomersController_erase"];
        options?: never;
        head?: never;
        patch: operations["ProfilesController_update"];
        trace?: never;
    };
    "/v1/customers/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["CustomersController_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/replies/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["RepliesController_retry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/integrations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["IntegrationsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/connections/{slug}/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["IntegrationsController_check"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/connections/{slug}/sign-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["IntegrationsController_signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/connections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["connectionsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/connections/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["connectionsController_get"];
        put: operations["connectionsController_put"];
        post?: never;
        delete: operations["connectionsController_delete"];
        options?: never;
        head?: never;
        patch: operations["connectionsController_patch"];
        trace?: never;
    };
    "/v1/conversations/{id}/takeover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["HandoffController_takeOver"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{id}/replies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["HandoffController_reply"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{id}/handback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["HandoffController_handBack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{id}/resolve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["HandoffController_resolve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/mcp-servers/{slug}/tools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["McpController_tools"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/mcp-servers/{slug}/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["McpController_refresh"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/mcp-servers/{slug}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["McpController_accept"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/mcp-servers/{slug}/sign-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["McpController_signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/mcp-servers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["mcp-serversController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/mcp-servers/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["mcp-serversController_get"];
        put: operations["mcp-serversController_put"];
        post?: never;
        delete: operations["mcp-serversController_delete"];
        options?: never;
        head?: never;
        patch: operations["mcp-serversController_patch"];
        trace?: never;
    };
    "/v1/inbound/{project}/{channel}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["MetaWebhooksController_handshake"];
        put?: never;
        post: operations["MetaWebhooksController_receive"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/scenarios/examples": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["ScenarioBatchesController_addExamples"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/scenarios/bulk-delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["ScenarioBatchesController_bulkDelete"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/scenarios": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["scenariosController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/scenarios/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["scenariosController_get"];
        put: operations["scenariosController_put"];
        post?: never;
        delete: operations["scenariosController_delete"];
        options?: never;
        head?: never;
        patch: operations["scenariosController_patch"];
        trace?: never;
    };
    "/v1/notifications/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["NotificationsController_retry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["webhooksController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["webhooksController_get"];
        put: operations["webhooksController_put"];
        post?: never;
        delete: operations["webhooksController_delete"];
        options?: never;
        head?: never;
        patch: operations["webhooksController_patch"];
        trace?: never;
    };
    "/v1/tools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["toolsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tools/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["toolsController_get"];
        put: operations["toolsController_put"];
        post?: never;
        delete: operations["toolsController_delete"];
        options?: never;
        head?: never;
        patch: operations["toolsController_patch"];
        trace?: never;
    };
    "/v1/toolbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ToolboxController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tools/{slug}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["ToolTestController_test"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/callbacks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["CallbacksController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/callbacks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["CallbacksController_update"];
        trace?: never;
    };
    "/v1/conversations/{id}/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["NotesController_listPrivate"];
        put?: never;
        post: operations["NotesController_addPrivate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/customers/{id}/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["NotesController_listContact"];
        put?: never;
        post: operations["NotesController_addContact"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/customers/{id}/notes/{note}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["NotesController_deleteContact"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{number}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["OrdersController_get"];
        put: operations["OrdersController_put"];
        post?: never;
        delete: operations["OrdersController_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["OrdersController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tickets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["TicketsController_list"];
        put?: never;
        post: operations["TicketsController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tickets/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["TicketsController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["TicketsController_update"];
        trace?: never;
    };
    "/v1/bookings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["BookingsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["BookingsController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["BookingsController_cancel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/booking-services": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["booking-servicesController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/booking-services/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["booking-servicesController_get"];
        put: operations["booking-servicesController_put"];
        post?: never;
        delete: operations["booking-servicesController_delete"];
        options?: never;
        head?: never;
        patch: operations["booking-servicesController_patch"];
        trace?: never;
    };
    "/v1/products/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["ProductsController_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/products/{sku}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ProductsController_get"];
        put: operations["ProductsController_put"];
        post?: never;
        delete: operations["ProductsController_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/products": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ProductsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/catalog-orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["CatalogOrdersController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/catalog-orders/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["CatalogOrdersController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/catalog-orders/{id}/fulfil": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["CatalogOrdersController_fulfil"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["PaymentsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["PaymentsController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payments/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["PaymentsController_cancel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payments/stripe/{project}/{connection}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["PaymentsController_receive"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/playground/conversations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["PlaygroundController_start"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{id}/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["RunsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tools/{slug}/policy-preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["PolicyPreviewController_preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/simulations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["simulationsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/simulations/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["simulationsController_get"];
        put: operations["simulationsController_put"];
        post?: never;
        delete: operations["simulationsController_delete"];
        options?: never;
        head?: never;
        patch: operations["simulationsController_patch"];
        trace?: never;
    };
    "/v1/simulation-runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["SimulationRunsController_list"];
        put?: never;
        post: operations["SimulationRunsController_start"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/simulation-runs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["SimulationRunsController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/simulation-runs/{id}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["SimulationRunsController_results"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/simulation-runs/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["SimulationRunsController_cancel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{id}/simulation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["CaptureController_capture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{id}/state": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["StateController_state"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/openapi/operations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["OpenapiImportController_operations"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/openapi/tools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["OpenapiImportController_tools"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/configuration/apply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["ProjectFileController_apply"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/configuration/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ProjectFileController_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/countersign.schema.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ProjectFileController_jsonSchema"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Me: {
            /**
             * Format: uuid
             * @description The key's id
             */
            id: string;
            name: string;
            /** @enum {string} */
            role: "admin" | "manager" | "support" | "service";
            project: {
                slug: string;
                name: string;
            };
        };
        Customer: {
            /** Format: uuid */
            id: string;
            external_id: string | null;
            email: string | null;
            phone: string | null;
            /** @description The type of channel, the account and the id that it has for them */
            sender_id?: string;
            name: string | null;
            verified: boolean;
            verified_identifiers: ("external_id" | "email" | "phone" | "sender_id")[];
            /** @description Unproven replacements for verified identifiers */
            pending?: {
                [key: string]: string;
            };
            attributes?: {
                [key: string]: string | number | boolean;
            };
        };
        Message: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            conversation_id: string;
            /** @enum {string} */
            role: "customer" | "assistant" | "human";
            text: string;
            attachments?: {
                media_id?: string;
                url?: string;
                mime_type?: string;
                filename?: string;
                type: string;
            }[];
            /** Format: date-time */
            created_at: string;
            /** @description Null for a message that is not pushed to a channel */
            delivery: string | null;
        };
        Conversation: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            status: "active" | "human" | "resolved";
            agent: string;
            channel: string;
            customer: components["schemas"]["Customer"];
            metadata: {
                [key: string]: unknown;
            };
            labels: string[];
            /** @enum {string} */
            priority: "low" | "normal" | "high" | "urgent";
            scenario: string | null;
            simulated: boolean;
            temporal_url: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        Operation: {
            /** @enum {string} */
            kind: "failed_reply" | "unconfirmed_reply" | "failed_notification" | "unknown_outcome" | "ageing_approval" | "waiting_for_person" | "model_outage" | "broken_credentials" | "held_tool" | "unexpected_payment" | "failed_errand";
            /** @description The reply, notification, execution, approval, conversation, model or configuration */
            id: string;
            /** Format: uuid */
            conversation_id: string | null;
            reason: string;
            source: string;
            /** Format: date-time */
            opened_at: string;
            /** @description What is safe to do about it */
            action: {
                /** @enum {string} */
                method: "GET" | "POST";
                path: string;
            };
            dismiss: {
                /** @enum {string} */
                method: "GET" | "POST";
                path: string;
            } | null;
            /** @description The same fault has come more than once in the last 24 hours */
            repeated: boolean;
            /** @description The items of the same kind, source and reason */
            group: {
                open: number;
                last_24_hours: number;
                retry: {
                    /** @enum {string} */
                    method: "GET" | "POST";
                    path: string;
                } | null;
            };
        };
        Approval: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            status: "pending" | "approved" | "denied" | "expired" | "withdrawn" | "stale";
            tool: string;
            /** Format: uuid */
            conversation_id: string;
            /** Format: uuid */
            execution_id: string;
            title: string;
            /** @description What the tool says that it would do */
            summary: string | null;
            amount: number | null;
            currency: string | null;
            /** @description Redacted */
            arguments: {
                [key: string]: unknown;
            };
            /** @description Whether any of the arguments is hidden */
            redacted: boolean;
            possible_duplicate: boolean;
            customer: components["schemas"]["Customer"];
            /** @description Redacted, oldest first */
            recent_messages: {
                /** @enum {string} */
                role: "customer" | "assistant" | "human";
                text: string;
                /** Format: date-time */
                created_at: string;
            }[];
            required_approvers: number;
            approved_by: components["schemas"]["Actor"][];
            claimed_by: components["schemas"]["Actor"] | null;
            decided_by: components["schemas"]["Actor"] | null;
            /** Format: date-time */
            decided_at: string | null;
            reason: string | null;
            customer_message: string | null;
            /**
             * Format: date-time
             * @description After this, the channel holds replies until the customer writes again
             */
            reply_window_closes_at: string | null;
            /** Format: date-time */
            expires_at: string;
            /** Format: date-time */
            created_at: string;
        };
        Actor: {
            id: string;
            name: string;
        };
        Execution: {
            /** Format: uuid */
            id: string;
            tool: string;
            /** @enum {string} */
            effect: "read" | "write";
            /** @enum {string} */
            status: "pending_approval" | "queued" | "running" | "succeeded" | "failed" | "unknown" | "blocked" | "denied" | "expired" | "withdrawn" | "stale";
            /** @enum {string} */
            decision: "refused" | "allowed" | "auto_approved" | "approval_required" | "possible_duplicate";
            error: string | null;
            attempts: number;
            duration_ms: number | null;
            /** Format: uuid */
            customer_id: string;
            customer_email: string | null;
            /** Format: uuid */
            conversation_id: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            finished_at: string | null;
        };
        ToolInForce: {
            slug: string;
            type: string;
            title: string;
            description: string;
            /** @enum {string} */
            effect: "read" | "write";
            input_schema: {
                [key: string]: unknown;
            };
            /** @description Why it cannot be used for now, as a code */
            unavailable: string | null;
            /** @description With every default and the project's preset applied */
            policy: {
                /** @default true */
                enabled: boolean;
                require_approval: boolean;
                /** @enum {number} */
                required_approvers: 1 | 2;
                approval_timeout_seconds: number;
                remind_after_seconds: number;
                /** @description The deadline and the reminder count open hours only */
                business_hours_only: boolean;
                auto_approve_when: {
                    argument: string;
                    at_most?: number;
                    one_of?: (string | number | boolean)[];
                }[];
                rate_limits: {
                    max: number;
                    /**
                     * @default day
                     * @enum {string}
                     */
                    per: "minute" | "hour" | "day" | "week" | "lifetime";
                    /**
                     * @default project
                     * @enum {string}
                     */
                    scope: "project" | "customer" | "conversation";
                    /** @description Caps the total of this argument in place of the count */
                    sum?: string;
                }[];
                channels: string[];
                require_verified_customer: boolean;
                prevent_duplicates: boolean;
            };
            stated_policy: {
                /** @default true */
                enabled: boolean;
                require_approval?: boolean;
                /** @enum {number} */
                required_approvers?: 1 | 2;
                approval_timeout_seconds?: number;
                remind_after_seconds?: number;
                /** @description The deadline and the reminder count open hours only */
                business_hours_only?: boolean;
                auto_approve_when?: {
                    argument: string;
                    at_most?: number;
                    one_of?: (string | number | boolean)[];
                }[];
                rate_limits?: {
                    max: number;
                    /**
                     * @default day
                     * @enum {string}
                     */
                    per: "minute" | "hour" | "day" | "week" | "lifetime";
                    /**
                     * @default project
                     * @enum {string}
                     */
                    scope: "project" | "customer" | "conversation";
                    /** @description Caps the total of this argument in place of the count */
                    sum?: string;
                }[];
                channels?: string[];
                require_verified_customer?: boolean;
                prevent_duplicates?: boolean;
            };
        };
        Run: {
            reply: components["schemas"]["Message"];
            scenario: string | null;
            /** @description The calls that the reply made or reports on, as they stand now */
            tools: {
                /** Format: uuid */
                id: string;
                tool: string;
                /** @enum {string} */
                effect: "read" | "write";
                /** @enum {string} */
                status: "pending_approval" | "queued" | "running" | "succeeded" | "failed" | "unknown" | "blocked" | "denied" | "expired" | "withdrawn" | "stale";
                /** @enum {string} */
                decision: "refused" | "allowed" | "auto_approved" | "approval_required" | "possible_duplicate";
                error: string | null;
                duration_ms: number | null;
            }[];
            sources: {
                article: string;
                title: string;
            }[];
            model_calls: {
                model: string;
                outcome: string;
                latency_ms: number;
            }[];
            /** @description As far as the provider reports them */
            tokens: {
                input: number;
                cached: number;
                output: number;
            };
            /** @description From the message or outcome that called for the reply */
            duration_ms: number;
        };
        /** @description An RFC 9457 problem document */
        Problem: {
            type: string;
            title: string;
            status: number;
            /** @description Stable, for programs */
            code: string;
            /** @description For people */
            detail: string;
            /** @description The first field at fault */
            field?: string;
            errors?: {
                field: string;
                message: string;
            }[];
        } & {
            [key: string]: unknown;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    HealthController_health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {string} */
                        status: "ok";
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    HealthController_ready: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {string} */
                        status: "ok";
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KeysController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            /** Format: uuid */
                            id: string;
                            name: string;
                            /** @enum {string} */
                            role: "admin" | "manager" | "support" | "service";
                            /** Format: date-time */
                            created_at: string;
                            /** Format: date-time */
                            revoked_at: string | null;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KeysController_create: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @enum {string} */
                    role: "admin" | "manager" | "support" | "service";
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        name: string;
                        /** @enum {string} */
                        role: "admin" | "manager" | "support" | "service";
                        /** Format: date-time */
                        created_at: string;
                        /** Format: date-time */
                        revoked_at: string | null;
                        /** @description Shown only this once */
                        key: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KeysController_rotate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @default 86400 */
                    grace_seconds?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        name: string;
                        /** @enum {string} */
                        role: "admin" | "manager" | "support" | "service";
                        /** Format: date-time */
                        created_at: string;
                        /** Format: date-time */
                        revoked_at: string | null;
                        /** @description Shown only this once */
                        key: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KeysController_revoke: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    agentsController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            slug: string;
                            /** @description Advice on how the agent is set up */
                            hints: string[];
                            name: string;
                            instructions: string;
                            model?: string;
                            tools?: string[];
                            tool_descriptions?: {
                                [key: string]: string;
                            };
                            handoff?: {
                                url?: string;
                                /** @description Write-only. Without one, a secret is generated and shown once */
                                secret?: string;
                                /** @description When the agent should hand the conversation to a person */
                                rules?: string;
                            };
                            /** @default I've passed the conversation to our team, and someone will reply here. */
                            handoff_message: string;
                            /** @default I'm sorry, I can't help with this right now. I've passed the conversation to our team, and someone will reply here. */
                            fallback_message: string;
                            /** @default I'm sorry, this is taking longer than usual. I have your message and will reply here as soon as I can. */
                            holding_message: string;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    agentsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @description Advice on how the agent is set up */
                        hints: string[];
                        name: string;
                        instructions: string;
                        model?: string;
                        tools?: string[];
                        tool_descriptions?: {
                            [key: string]: string;
                        };
                        handoff?: {
                            url?: string;
                            /** @description Write-only. Without one, a secret is generated and shown once */
                            secret?: string;
                            /** @description When the agent should hand the conversation to a person */
                            rules?: string;
                        };
                        /** @default I've passed the conversation to our team, and someone will reply here. */
                        handoff_message: string;
                        /** @default I'm sorry, I can't help with this right now. I've passed the conversation to our team, and someone will reply here. */
                        fallback_message: string;
                        /** @default I'm sorry, this is taking longer than usual. I have your message and will reply here as soon as I can. */
                        holding_message: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    agentsController_put: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    instructions: string;
                    model?: string;
                    tools?: string[];
                    tool_descriptions?: {
                        [key: string]: string;
                    };
                    handoff?: {
                        url?: string;
                        /** @description Write-only. Without one, a secret is generated and shown once */
                        secret?: string;
                        /** @description When the agent should hand the conversation to a person */
                        rules?: string;
                    };
                    /** @default I've passed the conversation to our team, and someone will reply here. */
                    handoff_message?: string;
                    /** @default I'm sorry, I can't help with this right now. I've passed the conversation to our team, and someone will reply here. */
                    fallback_message?: string;
                    /** @default I'm sorry, this is taking longer than usual. I have your message and will reply here as soon as I can. */
                    holding_message?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @description Advice on how the agent is set up */
                        hints: string[];
                        name: string;
                        instructions: string;
                        model?: string;
                        tools?: string[];
                        tool_descriptions?: {
                            [key: string]: string;
                        };
                        handoff?: {
                            url?: string;
                            /** @description Write-only. Without one, a secret is generated and shown once */
                            secret?: string;
                            /** @description When the agent should hand the conversation to a person */
                            rules?: string;
                        };
                        /** @default I've passed the conversation to our team, and someone will reply here. */
                        handoff_message: string;
                        /** @default I'm sorry, I can't help with this right now. I've passed the conversation to our team, and someone will reply here. */
                        fallback_message: string;
                        /** @default I'm sorry, this is taking longer than usual. I have your message and will reply here as soon as I can. */
                        holding_message: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    agentsController_delete: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    agentsController_patch: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @description Advice on how the agent is set up */
                        hints: string[];
                        name: string;
                        instructions: string;
                        model?: string;
                        tools?: string[];
                        tool_descriptions?: {
                            [key: string]: string;
                        };
                        handoff?: {
                            url?: string;
                            /** @description Write-only. Without one, a secret is generated and shown once */
                            secret?: string;
                            /** @description When the agent should hand the conversation to a person */
                            rules?: string;
                        };
                        /** @default I've passed the conversation to our team, and someone will reply here. */
                        handoff_message: string;
                        /** @default I'm sorry, I can't help with this right now. I've passed the conversation to our team, and someone will reply here. */
                        fallback_message: string;
                        /** @default I'm sorry, this is taking longer than usual. I have your message and will reply here as soon as I can. */
                        holding_message: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AuditController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                /** @description A key's id, `root` or `system` */
                actor?: string;
                action?: string;
                subject?: string;
                /** @description Inclusive */
                from?: string;
                /** @description Exclusive */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            seq: number;
                            /** Format: date-time */
                            at: string;
                            actor: string;
                            action: string;
                            subject: string;
                            details: {
                                [key: string]: unknown;
                            };
                            hash: string;
                            actor_name: string;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AuditController_verify: {
        parameters: {
            query?: {
                /** @description An earlier head, which the trail must still hold */
                head?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        valid: boolean;
                        /** @description How many entries are sound, from the first on */
                        entries: number;
                        /** @description The last sound entry's hash */
                        head: string;
                        first_bad?: {
                            seq: number;
                            code: string;
                            detail: string;
                        };
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AuditController_export: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": string;
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    channelsController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: ({
                            slug: string;
                            /** @description Where Meta sends its webhooks */
                            inbound_url?: string;
                            /** @enum {string} */
                            type: "api";
                        } | {
                            slug: string;
                            /** @description Where Meta sends its webhooks */
                            inbound_url?: string;
                            /** @enum {string} */
                            type: "webhook";
                            url: string;
                            /** @description Write-only. Without one, a secret is generated and shown once */
                            secret?: string;
                            /** @default 12 */
                            max_attempts: number;
                        } | {
                            slug: string;
                            /** @description Where Meta sends its webhooks */
                            inbound_url?: string;
                            /** @enum {string} */
                            type: "whatsapp";
                            agent: string;
                            /** @description The id of the phone number, the Page or the Instagram account */
                            account_id: string;
                            /** @description Write-only, and required when the channel is created */
                            access_token?: string;
                            /** @description Write-only, and required when the channel is created */
                            app_secret?: string;
                            /** @description Write-only, and required when the channel is created */
                            verify_token?: string;
                            /** @description The Graph API, with its version */
                            base_url?: string;
                            /**
                             * @description How long to wait for more before answering
                             * @default 2
                             */
                            quiet_seconds: number;
                            /** @default 12 */
                            max_attempts: number;
                            /** @description An approved template without variables, which asks the customer to write after the 24 hours */
                            template?: {
                                name: string;
                                language: string;
                            };
                        } | {
                            slug: string;
                            /** @description Where Meta sends its webhooks */
                            inbound_url?: string;
                            /** @enum {string} */
                            type: "facebook";
                            agent: string;
                            /** @description The id of the phone number, the Page or the Instagram account */
                            account_id: string;
                            /** @description Write-only, and required when the channel is created */
                            access_token?: string;
                            /** @description Write-only, and required when the channel is created */
                            app_secret?: string;
                            /** @description Write-only, and required when the channel is created */
                            verify_token?: string;
                            /** @description The Graph API, with its version */
                            base_url?: string;
                            /**
                             * @description How long to wait for more before answering
                             * @default 2
                             */
                            quiet_seconds: number;
                            /** @default 12 */
                            max_attempts: number;
                        } | {
                            slug: string;
                            /** @description Where Meta sends its webhooks */
                            inbound_url?: string;
                            /** @enum {string} */
                            type: "instagram";
                            agent: string;
                            /** @description The id of the phone number, the Page or the Instagram account */
                            account_id: string;
                            /** @description Write-only, and required when the channel is created */
                            access_token?: string;
                            /** @description Write-only, and required when the channel is created */
                            app_secret?: string;
                            /** @description Write-only, and required when the channel is created */
                            verify_token?: string;
                            /** @description The Graph API, with its version */
                            base_url?: string;
                            /**
                             * @description How long to wait for more before answering
                             * @default 2
                             */
                            quiet_seconds: number;
                            /** @default 12 */
                            max_attempts: number;
                            /** @description For an account that is linked to a Page, and uses the Page's token */
                            page_id?: string;
                        })[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    channelsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @description Where Meta sends its webhooks */
                        inbound_url?: string;
                        /** @enum {string} */
                        type: "api";
                    } | {
                        slug: string;
                        /** @description Where Meta sends its webhooks */
                        inbound_url?: string;
                        /** @enum {string} */
                        type: "webhook";
                        url: string;
                        /** @description Write-only. Without one, a secret is generated and shown once */
                        secret?: string;
                        /** @default 12 */
                        max_attempts: number;
                    } | {
                        slug: string;
                        /** @description Where Meta sends its webhooks */
                        inbound_url?: string;
                        /** @enum {string} */
                        type: "whatsapp";
                        agent: string;
                        /** @description The id of the phone number, the Page or the Instagram account */
                        account_id: string;
                        /** @description Write-only, and required when the channel is created */
                        access_token?: string;
                        /** @description Write-only, and required when the channel is created */
                        app_secret?: string;
                        /** @description Write-only, and required when the channel is created */
                        verify_token?: string;
                        /** @description The Graph API, with its version */
                        base_url?: string;
                        /**
                         * @description How long to wait for more before answering
                         * @default 2
                         */
                        quiet_seconds: number;
                        /** @default 12 */
                        max_attempts: number;
                        /** @description An approved template without variables, which asks the customer to write after the 24 hours */
                        template?: {
                            name: string;
                            language: string;
                        };
                    } | {
                        slug: string;
                        /** @description Where Meta sends its webhooks */
                        inbound_url?: string;
                        /** @enum {string} */
                        type: "facebook";
                        agent: string;
                        /** @description The id of the phone number, the Page or the Instagram account */
                        account_id: string;
                        /** @description Write-only, and required when the channel is created */
                        access_token?: string;
                        /** @description Write-only, and required when the channel is created */
                        app_secret?: string;
                        /** @description Write-only, and required when the channel is created */
                        verify_token?: string;
                        /** @description The Graph API, with its version */
                        base_url?: string;
                        /**
                         * @description How long to wait for more before answering
                         * @default 2
                         */
                        quiet_seconds: number;
                        /** @default 12 */
                        max_attempts: number;
                    } | {
                        slug: string;
                        /** @description Where Meta sends its webhooks */
                        inbound_url?: string;
                        /** @enum {string} */
                        type: "instagram";
                        agent: string;
                        /** @description The id of the phone number, the Page or the Instagram account */
                        account_id: string;
                        /** @description Write-only, and required when the channel is created */
                        access_token?: string;
                        /** @description Write-only, and required when the channel is created */
                        app_secret?: string;
                        /** @description Write-only, and required when the channel is created */
                        verify_token?: string;
                        /** @description The Graph API, with its version */
                        base_url?: string;
                        /**
                         * @description How long to wait for more before answering
                         * @default 2
                         */
                        quiet_seconds: number;
                        /** @default 12 */
                        max_attempts: number;
                        /** @description For an account that is linked to a Page, and uses the Page's token */
                        page_id?: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    channelsController_put: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    type: "api";
                } | {
                    /** @enum {string} */
                    type: "webhook";
                    url: string;
                    /** @description Write-only. Without one, a secret is generated and shown once */
                    secret?: string;
                    /** @default 12 */
                    max_attempts?: number;
                } | {
                    /** @enum {string} */
                    type: "whatsapp";
                    agent: string;
                    /** @description The id of the phone number, the Page or the Instagram account */
                    account_id: string;
                    /** @description Write-only, and required when the channel is created */
                    access_token?: string;
                    /** @description Write-only, and required when the channel is created */
                    app_secret?: string;
                    /** @description Write-only, and required when the channel is created */
                    verify_token?: string;
                    /** @description The Graph API, with its version */
                    base_url?: string;
                    /**
                     * @description How long to wait for more before answering
                     * @default 2
                     */
                    quiet_seconds?: number;
                    /** @default 12 */
                    max_attempts?: number;
                    /** @description An approved template without variables, which asks the customer to write after the 24 hours */
                    template?: {
                        name: string;
                        language: string;
                    };
                } | {
                    /** @enum {string} */
                    type: "facebook";
                    agent: string;
                    /** @description The id of the phone number, the Page or the Instagram account */
                    account_id: string;
                    /** @description Write-only, and required when the channel is created */
                    access_token?: string;
                    /** @description Write-only, and required when the channel is created */
                    app_secret?: string;
                    /** @description Write-only, and required when the channel is created */
                    verify_token?: string;
                    /** @description The Graph API, with its version */
                    base_url?: string;
                    /**
                     * @description How long to wait for more before answering
                     * @default 2
                     */
                    quiet_seconds?: number;
                    /** @default 12 */
                    max_attempts?: number;
                } | {
                    /** @enum {string} */
                    type: "instagram";
                    agent: string;
                    /** @description The id of the phone number, the Page or the Instagram account */
                    account_id: string;
                    /** @description Write-only, and required when the channel is created */
                    access_token?: string;
                    /** @description Write-only, and required when the channel is created */
                    app_secret?: string;
                    /** @description Write-only, and required when the channel is created */
                    verify_token?: string;
                    /** @description The Graph API, with its version */
                    base_url?: string;
                    /**
                     * @description How long to wait for more before answering
                     * @default 2
                     */
                    quiet_seconds?: number;
                    /** @default 12 */
                    max_attempts?: number;
                    /** @description For an account that is linked to a Page, and uses the Page's token */
                    page_id?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @description Where Meta sends its webhooks */
                        inbound_url?: string;
                        /** @enum {string} */
                        type: "api";
                    } | {
                        slug: string;
                        /** @description Where Meta sends its webhooks */
                        inbound_url?: string;
                        /** @enum {string} */
                        type: "webhook";
                        url: string;
                        /** @description Write-only. Without one, a secret is generated and shown once */
                        secret?: string;
                        /** @default 12 */
                        max_attempts: number;
                    } | {
                        slug: string;
                        /** @description Where Meta sends its webhooks */
                        inbound_url?: string;
                        /** @enum {string} */
                        type: "whatsapp";
                        agent: string;
                        /** @description The id of the phone number, the Page or the Instagram account */
                        account_id: string;
                        /** @description Write-only, and required when the channel is created */
                        access_token?: string;
                        /** @description Write-only, and required when the channel is created */
                        app_secret?: string;
                        /** @description Write-only, and required when the channel is created */
                        verify_token?: string;
                        /** @description The Graph API, with its version */
                        base_url?: string;
                        /**
                         * @description How long to wait for more before answering
                         * @default 2
                         */
                        quiet_seconds: number;
                        /** @default 12 */
                        max_attempts: number;
                        /** @description An approved template without variables, which asks the customer to write after the 24 hours */
                        template?: {
                            name: string;
                            language: string;
                        };
                    } | {
                        slug: string;
                        /** @description Where Meta sends its webhooks */
                        inbound_url?: string;
                        /** @enum {string} */
                        type: "facebook";
                        agent: string;
                        /** @description The id of the phone number, the Page or the Instagram account */
                        account_id: string;
                        /** @description Write-only, and required when the channel is created */
                        access_token?: string;
                        /** @description Write-only, and required when the channel is created */
                        app_secret?: string;
                        /** @description Write-only, and required when the channel is created */
                        verify_token?: string;
                        /** @description The Graph API, with its version */
                        base_url?: string;
                        /**
                         * @description How long to wait for more before answering
                         * @default 2
                         */
                        quiet_seconds: number;
                        /** @default 12 */
                        max_attempts: number;
                    } | {
                        slug: string;
                        /** @description Where Meta sends its webhooks */
                        inbound_url?: string;
                        /** @enum {string} */
                        type: "instagram";
                        agent: string;
                        /** @description The id of the phone number, the Page or the Instagram account */
                        account_id: string;
                        /** @description Write-only, and required when the channel is created */
                        access_token?: string;
                        /** @description Write-only, and required when the channel is created */
                        app_secret?: string;
                        /** @description Write-only, and required when the channel is created */
                        verify_token?: string;
                        /** @description The Graph API, with its version */
                        base_url?: string;
                        /**
                         * @description How long to wait for more before answering
                         * @default 2
                         */
                        quiet_seconds: number;
                        /** @default 12 */
                        max_attempts: number;
                        /** @description For an account that is linked to a Page, and uses the Page's token */
                        page_id?: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    channelsController_delete: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    channelsController_patch: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @description Where Meta sends its webhooks */
                        inbound_url?: string;
                        /** @enum {string} */
                        type: "api";
                    } | {
                        slug: string;
                        /** @description Where Meta sends its webhooks */
                        inbound_url?: string;
                        /** @enum {string} */
                        type: "webhook";
                        url: string;
                        /** @description Write-only. Without one, a secret is generated and shown once */
                        secret?: string;
                        /** @default 12 */
                        max_attempts: number;
                    } | {
                        slug: string;
                        /** @description Where Meta sends its webhooks */
                        inbound_url?: string;
                        /** @enum {string} */
                        type: "whatsapp";
                        agent: string;
                        /** @description The id of the phone number, the Page or the Instagram account */
                        account_id: string;
                        /** @description Write-only, and required when the channel is created */
                        access_token?: string;
                        /** @description Write-only, and required when the channel is created */
                        app_secret?: string;
                        /** @description Write-only, and required when the channel is created */
                        verify_token?: string;
                        /** @description The Graph API, with its version */
                        base_url?: string;
                        /**
                         * @description How long to wait for more before answering
                         * @default 2
                         */
                        quiet_seconds: number;
                        /** @default 12 */
                        max_attempts: number;
                        /** @description An approved template without variables, which asks the customer to write after the 24 hours */
                        template?: {
                            name: string;
                            language: string;
                        };
                    } | {
                        slug: string;
                        /** @description Where Meta sends its webhooks */
                        inbound_url?: string;
                        /** @enum {string} */
                        type: "facebook";
                        agent: string;
                        /** @description The id of the phone number, the Page or the Instagram account */
                        account_id: string;
                        /** @description Write-only, and required when the channel is created */
                        access_token?: string;
                        /** @description Write-only, and required when the channel is created */
                        app_secret?: string;
                        /** @description Write-only, and required when the channel is created */
                        verify_token?: string;
                        /** @description The Graph API, with its version */
                        base_url?: string;
                        /**
                         * @description How long to wait for more before answering
                         * @default 2
                         */
                        quiet_seconds: number;
                        /** @default 12 */
                        max_attempts: number;
                    } | {
                        slug: string;
                        /** @description Where Meta sends its webhooks */
                        inbound_url?: string;
                        /** @enum {string} */
                        type: "instagram";
                        agent: string;
                        /** @description The id of the phone number, the Page or the Instagram account */
                        account_id: string;
                        /** @description Write-only, and required when the channel is created */
                        access_token?: string;
                        /** @description Write-only, and required when the channel is created */
                        app_secret?: string;
                        /** @description Write-only, and required when the channel is created */
                        verify_token?: string;
                        /** @description The Graph API, with its version */
                        base_url?: string;
                        /**
                         * @description How long to wait for more before answering
                         * @default 2
                         */
                        quiet_seconds: number;
                        /** @default 12 */
                        max_attempts: number;
                        /** @description For an account that is linked to a Page, and uses the Page's token */
                        page_id?: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SessionController_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SessionController_signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SessionController_signOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ConversationsController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                /** @description A customer's id, or verified external id, email or phone */
                customer?: string;
                /** @description A conversation's or customer's id, or a whole external id, email or phone, even one that is only claimed */
                q?: string;
                label?: string;
                status?: "active" | "human" | "resolved";
                channel?: string;
                /** @description Lists playground conversations in place of live ones */
                simulated?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Conversation"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ConversationsController_start: {
        parameters: {
            query?: {
                /** @description Seconds to wait for the turn to end */
                wait?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    agent: string;
                    /** @default api */
                    channel?: string;
                    customer?: {
                        external_id?: string | null;
                        email?: string | null;
                        phone?: string | null;
                        name?: string | null;
                        /**
                         * @description Vouches for the identifiers given
                         * @default false
                         */
                        verified?: boolean;
                    };
                    /** @default {} */
                    metadata?: {
                        [key: string]: unknown;
                    };
                    text?: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        /** @enum {string} */
                        status: "active" | "human" | "resolved";
                        agent: string;
                        channel: string;
                        customer: components["schemas"]["Customer"];
                        metadata: {
                            [key: string]: unknown;
                        };
                        labels: string[];
                        /** @enum {string} */
                        priority: "low" | "normal" | "high" | "urgent";
                        scenario: string | null;
                        simulated: boolean;
                        temporal_url: string | null;
                        /** Format: date-time */
                        created_at: string;
                        /** Format: date-time */
                        updated_at: string;
                        message?: components["schemas"]["Message"];
                        replies?: components["schemas"]["Message"][];
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ConversationsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TriageController_update: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Replaces the labels */
                    labels?: string[];
                    /** @enum {string} */
                    priority?: "low" | "normal" | "high" | "urgent";
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ConversationsController_identify: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    customer: {
                        external_id?: string | null;
                        email?: string | null;
                        phone?: string | null;
                        name?: string | null;
                        /**
                         * @description Vouches for the identifiers given
                         * @default false
                         */
                        verified?: boolean;
                    };
                } | {
                    external_id?: string | null;
                    email?: string | null;
                    phone?: string | null;
                    name?: string | null;
                    /**
                     * @description Vouches for the identifiers given
                     * @default false
                     */
                    verified?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ConversationsController_messages: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Message"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ConversationsController_post: {
        parameters: {
            query?: {
                /** @description Seconds to wait for the turn to end */
                wait?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    text: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        message: components["schemas"]["Message"];
                        replies: components["schemas"]["Message"][];
                    };
                };
            };
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        message: components["schemas"]["Message"];
                        replies: components["schemas"]["Message"][];
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ConversationsController_events: {
        parameters: {
            query?: {
                drafts?: string;
                /** @description Also streams the conversations that follow once this one is resolved */
                successors?: string;
            };
            header?: {
                "Last-Event-ID"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MetricsController_metrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OauthController_callback: {
        parameters: {
            query: {
                state: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KnowledgeController_search: {
        parameters: {
            query: {
                q: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            article: string;
                            title: string;
                            passage: string;
                            score: number;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KnowledgeController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                status?: "approved" | "draft";
                file?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            slug: string;
                            file: string | null;
                            /** Format: uuid */
                            conversation_id: string | null;
                            /** Format: date-time */
                            updated_at: string;
                            title: string;
                            /** @enum {string} */
                            status: "approved" | "draft";
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KnowledgeController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        file: string | null;
                        /** Format: uuid */
                        conversation_id: string | null;
                        /** Format: date-time */
                        updated_at: string;
                        title: string;
                        body: string;
                        /** @enum {string} */
                        status: "approved" | "draft";
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KnowledgeController_put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    title: string;
                    body: string;
                    /**
                     * @default approved
                     * @enum {string}
                     */
                    status?: "approved" | "draft";
                    slug?: string;
                    file?: string | null;
                    /** Format: uuid */
                    conversation_id?: string | null;
                    /** Format: date-time */
                    updated_at?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        file: string | null;
                        /** Format: uuid */
                        conversation_id: string | null;
                        /** Format: date-time */
                        updated_at: string;
                        title: string;
                        body: string;
                        /** @enum {string} */
                        status: "approved" | "draft";
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KnowledgeController_delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KnowledgeController_patch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    title?: string;
                    body?: string;
                    /** @enum {string} */
                    status?: "approved" | "draft";
                    slug?: string;
                    file?: string | null;
                    /** Format: uuid */
                    conversation_id?: string | null;
                    /** Format: date-time */
                    updated_at?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        file: string | null;
                        /** Format: uuid */
                        conversation_id: string | null;
                        /** Format: date-time */
                        updated_at: string;
                        title: string;
                        body: string;
                        /** @enum {string} */
                        status: "approved" | "draft";
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    KnowledgeController_import: {
        parameters: {
            query?: {
                filename?: string;
                status?: "approved" | "draft";
                charset?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            file: string;
                            articles: {
                                slug: string;
                                title: string;
                            }[];
                            /** @description Articles that were new or had changed */
                            saved: number;
                            /** @description Articles of an earlier import that the file no longer holds */
                            deleted: number;
                        }[];
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OperationsController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                kind?: "failed_reply" | "unconfirmed_reply" | "failed_notification" | "unknown_outcome" | "ageing_approval" | "waiting_for_person" | "model_outage" | "broken_credentials" | "held_tool" | "unexpected_payment" | "failed_errand";
                conversation?: string;
                source?: string;
                reason?: string;
                /** @description List only the oldest item of each group */
                grouped?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Operation"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OperationsController_retry: {
        parameters: {
            query: {
                kind: "failed_reply" | "failed_notification";
                source?: string;
                reason?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        retried: number;
                        /** @description Past the limit of one request: send it again */
                        remaining: number;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OperationsController_dismiss: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectsController_create: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    slug: string;
                    name: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        slug: string;
                        name: string;
                        admin_key: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        slug: string;
                        name: string;
                        /** @default UTC */
                        timezone: string;
                        business_hours?: {
                            weekly: {
                                [key: string]: {
                                    open: string;
                                    close: string;
                                }[];
                            };
                            /** @default [] */
                            closed_dates: string[];
                        };
                        /**
                         * @description The sites whose pages may use browser tokens
                         * @default []
                         */
                        allowed_origins: string[];
                        /** @default false */
                        writes_paused: boolean;
                        /**
                         * @default default
                         * @enum {string}
                         */
                        policy_preset: "default" | "strict";
                        /** @default 10 */
                        max_pending_approvals: number;
                        /**
                         * @description In one conversation
                         * @default 1000
                         */
                        max_turns_per_day: number;
                        /**
                         * @description In one conversation
                         * @default 20000000
                         */
                        max_tokens_per_day: number;
                        /** @description A quiet conversation's content is removed after this long */
                        retention_days?: number;
                        /**
                         * Format: email
                         * @description Where callback requests go
                         */
                        team_email?: string;
                        payments?: {
                            /** @description A Stripe connection with a webhook_secret */
                            connection: string;
                            /**
                             * Format: uri
                             * @description Where Stripe sends the customer once they have paid
                             */
                            success_url: string;
                            /**
                             * @description How long an unpaid order or booking is held
                             * @default 1800
                             */
                            hold_seconds: number;
                            /**
                             * @description The part of a product's stock that unverified customers may hold between them
                             * @default 0.5
                             */
                            guest_share: number;
                            /**
                             * @description The part of a product's stock that one customer may hold unpaid
                             * @default 0.5
                             */
                            customer_share: number;
                            /**
                             * @description What take_payment may ask for without an order or a booking
                             * @default {}
                             */
                            deposits: {
                                [key: string]: {
                                    name: string;
                                    /** @description In major units: 12.5 is twelve fifty */
                                    amount: number;
                                    currency: string;
                                };
                            };
                        };
                        /** @description The Google Calendar connection that bookings go on */
                        calendar_connection?: string;
                        /**
                         * @description An order's number and email reveal its shipping status
                         * @default false
                         */
                        guest_order_check: boolean;
                        /**
                         * @description What get_customer_profile shows
                         * @default [
                         *       "name",
                         *       "email",
                         *       "phone"
                         *     ]
                         */
                        profile_fields: string[];
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectsController_patch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        slug: string;
                        name: string;
                        /** @default UTC */
                        timezone: string;
                        business_hours?: {
                            weekly: {
                                [key: string]: {
                                    open: string;
                                    close: string;
                                }[];
                            };
                            /** @default [] */
                            closed_dates: string[];
                        };
                        /**
                         * @description The sites whose pages may use browser tokens
                         * @default []
                         */
                        allowed_origins: string[];
                        /** @default false */
                        writes_paused: boolean;
                        /**
                         * @default default
                         * @enum {string}
                         */
                        policy_preset: "default" | "strict";
                        /** @default 10 */
                        max_pending_approvals: number;
                        /**
                         * @description In one conversation
                         * @default 1000
                         */
                        max_turns_per_day: number;
                        /**
                         * @description In one conversation
                         * @default 20000000
                         */
                        max_tokens_per_day: number;
                        /** @description A quiet conversation's content is removed after this long */
                        retention_days?: number;
                        /**
                         * Format: email
                         * @description Where callback requests go
                         */
                        team_email?: string;
                        payments?: {
                            /** @description A Stripe connection with a webhook_secret */
                            connection: string;
                            /**
                             * Format: uri
                             * @description Where Stripe sends the customer once they have paid
                             */
                            success_url: string;
                            /**
                             * @description How long an unpaid order or booking is held
                             * @default 1800
                             */
                            hold_seconds: number;
                            /**
                             * @description The part of a product's stock that unverified customers may hold between them
                             * @default 0.5
                             */
                            guest_share: number;
                            /**
                             * @description The part of a product's stock that one customer may hold unpaid
                             * @default 0.5
                             */
                            customer_share: number;
                            /**
                             * @description What take_payment may ask for without an order or a booking
                             * @default {}
                             */
                            deposits: {
                                [key: string]: {
                                    name: string;
                                    /** @description In major units: 12.5 is twelve fifty */
                                    amount: number;
                                    currency: string;
                                };
                            };
                        };
                        /** @description The Google Calendar connection that bookings go on */
                        calendar_connection?: string;
                        /**
                         * @description An order's number and email reveal its shipping status
                         * @default false
                         */
                        guest_order_check: boolean;
                        /**
                         * @description What get_customer_profile shows
                         * @default [
                         *       "name",
                         *       "email",
                         *       "phone"
                         *     ]
                         */
                        profile_fields: string[];
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    WidgetController_issueToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @default 900 */
                    ttl_seconds?: number;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        conversation_id: string;
                        token: string;
                        /** Format: date-time */
                        expires_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApprovalsController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                order?: "newest" | "oldest";
                status?: "pending" | "approved" | "denied" | "expired" | "withdrawn" | "stale";
                conversation?: string;
                tool?: string;
                /** @description A customer's id, or verified external id, email or phone */
                customer?: string;
                claimed?: "me" | "none";
                expires_within_seconds?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Approval"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApprovalsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Approval"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApprovalsController_approve: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Stays internal */
                    reason?: string;
                    customer_message?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Approval"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApprovalsController_deny: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Stays internal */
                    reason?: string;
                    customer_message?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Approval"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApprovalsController_decideAll: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Stays internal */
                    reason?: string;
                    customer_message?: string;
                    ids: string[];
                    /** @enum {string} */
                    decision: "approve" | "deny";
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            /** Format: uuid */
                            id: string;
                            ok: boolean;
                            /** @enum {string} */
                            status?: "pending" | "approved" | "denied" | "expired" | "withdrawn" | "stale";
                            error?: {
                                status: number;
                                code: string;
                                detail: string;
                            } & {
                                [key: string]: unknown;
                            };
                        }[];
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApprovalsController_withdraw: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Stays internal */
                    reason?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        /** @enum {string} */
                        status: "pending" | "approved" | "denied" | "expired" | "withdrawn" | "stale";
                        tool: string;
                        /** Format: uuid */
                        conversation_id: string;
                        /** Format: uuid */
                        execution_id: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApprovalsController_claim: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description Overrides a colleague's claim
                     * @default false
                     */
                    force?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Approval"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApprovalsController_release: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description Overrides a colleague's claim
                     * @default false
                     */
                    force?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Approval"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExecutionsController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                conversation?: string;
                tool?: string;
                status?: "pending_approval" | "queued" | "running" | "succeeded" | "failed" | "unknown" | "blocked" | "denied" | "expired" | "withdrawn" | "stale";
                /** @description A customer's id, or verified external id, email or phone */
                customer?: string;
                /** @description Inclusive */
                from?: string;
                /** @description Exclusive */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Execution"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExecutionsController_stats: {
        parameters: {
            query?: {
                /** @description Inclusive */
                from?: string;
                /** @description Exclusive */
                to?: string;
                tool?: string;
                bucket?: "minute" | "hour" | "day";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: date-time */
                        from: string;
                        /** Format: date-time */
                        to: string;
                        /** @enum {string} */
                        bucket: "minute" | "hour" | "day";
                        data: {
                            /** @description Includes those that were never sent or are still open */
                            calls: number;
                            succeeded: number;
                            failed: number;
                            unknown: number;
                            /** @description Of the calls that succeeded, failed or are unknown */
                            success_rate: number | null;
                            mean_ms: number | null;
                            max_ms: number | null;
                            tool: string;
                            p50_ms: number | null;
                            p95_ms: number | null;
                            /** @description Only those with calls */
                            buckets: {
                                /** @description Includes those that were never sent or are still open */
                                calls: number;
                                succeeded: number;
                                failed: number;
                                unknown: number;
                                /** @description Of the calls that succeeded, failed or are unknown */
                                success_rate: number | null;
                                mean_ms: number | null;
                                max_ms: number | null;
                                /** Format: date-time */
                                start: string;
                            }[];
                        }[];
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExecutionsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        tool: string;
                        /** @enum {string} */
                        effect: "read" | "write";
                        /** @enum {string} */
                        status: "pending_approval" | "queued" | "running" | "succeeded" | "failed" | "unknown" | "blocked" | "denied" | "expired" | "withdrawn" | "stale";
                        /** @enum {string} */
                        decision: "refused" | "allowed" | "auto_approved" | "approval_required" | "possible_duplicate";
                        error: string | null;
                        attempts: number;
                        duration_ms: number | null;
                        /** Format: uuid */
                        customer_id: string;
                        customer_email: string | null;
                        /** Format: uuid */
                        conversation_id: string;
                        /** Format: date-time */
                        created_at: string;
                        /** Format: date-time */
                        finished_at: string | null;
                        arguments: {
                            [key: string]: unknown;
                        };
                        response: unknown;
                        /** @description What the model was first told */
                        result: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExecutionsController_settle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    outcome: "succeeded" | "failed";
                    note?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Execution"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OverviewController_get: {
        parameters: {
            query?: {
                /** @description Days in the project's time zone, today included */
                days?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Those that began in the period. The other figures are about them */
                        conversations: number;
                        resolved: number;
                        /** @description Never handed off or taken over */
                        resolved_without_person: number;
                        input_tokens: number;
                        output_tokens: number;
                        /** @description Asked for in the period, and approved or denied by a person */
                        approvals_decided: number;
                        median_decision_ms: number | null;
                        /** @description Oldest first */
                        days: {
                            /** @description Those that began in the period. The other figures are about them */
                            conversations: number;
                            resolved: number;
                            /** @description Never handed off or taken over */
                            resolved_without_person: number;
                            input_tokens: number;
                            output_tokens: number;
                            /** Format: date */
                            date: string;
                        }[];
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CustomersController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                /** @description An external id, email or phone, verified or only claimed */
                identifier?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            /** Format: uuid */
                            id: string;
                            external_id: string | null;
                            email: string | null;
                            phone: string | null;
                            /** @description The type of channel, the account and the id that it has for them */
                            sender_id?: string;
                            name: string | null;
                            verified: boolean;
                            verified_identifiers: ("external_id" | "email" | "phone" | "sender_id")[];
                            /** @description Unproven replacements for verified identifiers */
                            pending?: {
                                [key: string]: string;
                            };
                            attributes?: {
                                [key: string]: string | number | boolean;
                            };
                            /** Format: date-time */
                            created_at: string;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProfilesController_create: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    external_id?: string | null;
                    email?: string | null;
                    phone?: string | null;
                    name?: string | null;
                    /**
                     * @description Vouches for the identifiers given
                     * @default false
                     */
                    verified?: boolean;
                    attributes?: {
                        [key: string]: (string | number | boolean) | null;
                    };
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Customer"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CustomersController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        external_id: string | null;
                        email: string | null;
                        phone: string | null;
                        /** @description The type of channel, the account and the id that it has for them */
                        sender_id?: string;
                        name: string | null;
                        verified: boolean;
                        verified_identifiers: ("external_id" | "email" | "phone" | "sender_id")[];
                        /** @description Unproven replacements for verified identifiers */
                        pending?: {
                            [key: string]: string;
                        };
                        attributes?: {
                            [key: string]: string | number | boolean;
                        };
                        /** Format: date-time */
                        created_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CustomersController_erase: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The customer, and the unverified records that went with them */
                        customers: string[];
                        conversations: number;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProfilesController_update: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    external_id?: string | null;
                    email?: string | null;
                    phone?: string | null;
                    name?: string | null;
                    /**
                     * @description Vouches for the identifiers given
                     * @default false
                     */
                    verified?: boolean;
                    attributes?: {
                        [key: string]: (string | number | boolean) | null;
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Customer"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CustomersController_export: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: date-time */
                        exported_at: string;
                        customer: {
                            /** Format: uuid */
                            id: string;
                            external_id: string | null;
                            email: string | null;
                            phone: string | null;
                            /** @description The type of channel, the account and the id that it has for them */
                            sender_id?: string;
                            name: string | null;
                            verified: boolean;
                            verified_identifiers: ("external_id" | "email" | "phone" | "sender_id")[];
                            /** @description Unproven replacements for verified identifiers */
                            pending?: {
                                [key: string]: string;
                            };
                            attributes?: {
                                [key: string]: string | number | boolean;
                            };
                            /** Format: date-time */
                            created_at: string;
                        };
                        /** @description Unverified records that may be the same person */
                        related_customers: string[];
                    } & {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RepliesController_retry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        /** @enum {string} */
                        status: "pending";
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    IntegrationsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            slug: string;
                            name: string;
                            credentials: {
                                name: string;
                                help: string;
                                secret: boolean;
                                required: boolean;
                            }[];
                            sign_in: boolean;
                            operations: {
                                name: string;
                                title: string;
                                description: string;
                                /** @enum {string} */
                                effect: "read" | "write";
                                input_schema: {
                                    [key: string]: unknown;
                                };
                            }[];
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    IntegrationsController_check: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        ok: boolean;
                        code?: string;
                        detail?: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    IntegrationsController_signIn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Open this in a browser within ten minutes */
                        url: string;
                        /** @description Must be registered with the other side's OAuth app */
                        redirect_uri: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    connectionsController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            slug: string;
                            /** @enum {string} */
                            integration: "ada" | "attentive" | "bigcommerce" | "chargebee" | "freshdesk" | "google-calendar" | "intercom" | "klaviyo" | "loop-returns" | "magento" | "nosto" | "okendo" | "rebuy" | "recharge" | "shipbob" | "shopify" | "skio" | "smile" | "stamped" | "stripe" | "woocommerce" | "yotpo" | "zendesk";
                            /** @description GET /v1/integrations lists the fields of each */
                            credentials: {
                                [key: string]: string;
                            };
                            /**
                             * Format: uri
                             * @description Replaces the vendor's own address, for a sandbox or a proxy
                             */
                            base_url?: string;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    connectionsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @enum {string} */
                        integration: "ada" | "attentive" | "bigcommerce" | "chargebee" | "freshdesk" | "google-calendar" | "intercom" | "klaviyo" | "loop-returns" | "magento" | "nosto" | "okendo" | "rebuy" | "recharge" | "shipbob" | "shopify" | "skio" | "smile" | "stamped" | "stripe" | "woocommerce" | "yotpo" | "zendesk";
                        /** @description GET /v1/integrations lists the fields of each */
                        credentials: {
                            [key: string]: string;
                        };
                        /**
                         * Format: uri
                         * @description Replaces the vendor's own address, for a sandbox or a proxy
                         */
                        base_url?: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    connectionsController_put: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    integration: "ada" | "attentive" | "bigcommerce" | "chargebee" | "freshdesk" | "google-calendar" | "intercom" | "klaviyo" | "loop-returns" | "magento" | "nosto" | "okendo" | "rebuy" | "recharge" | "shipbob" | "shopify" | "skio" | "smile" | "stamped" | "stripe" | "woocommerce" | "yotpo" | "zendesk";
                    /** @description GET /v1/integrations lists the fields of each */
                    credentials: {
                        [key: string]: string;
                    };
                    /**
                     * Format: uri
                     * @description Replaces the vendor's own address, for a sandbox or a proxy
                     */
                    base_url?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @enum {string} */
                        integration: "ada" | "attentive" | "bigcommerce" | "chargebee" | "freshdesk" | "google-calendar" | "intercom" | "klaviyo" | "loop-returns" | "magento" | "nosto" | "okendo" | "rebuy" | "recharge" | "shipbob" | "shopify" | "skio" | "smile" | "stamped" | "stripe" | "woocommerce" | "yotpo" | "zendesk";
                        /** @description GET /v1/integrations lists the fields of each */
                        credentials: {
                            [key: string]: string;
                        };
                        /**
                         * Format: uri
                         * @description Replaces the vendor's own address, for a sandbox or a proxy
                         */
                        base_url?: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    connectionsController_delete: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    connectionsController_patch: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @enum {string} */
                        integration: "ada" | "attentive" | "bigcommerce" | "chargebee" | "freshdesk" | "google-calendar" | "intercom" | "klaviyo" | "loop-returns" | "magento" | "nosto" | "okendo" | "rebuy" | "recharge" | "shipbob" | "shopify" | "skio" | "smile" | "stamped" | "stripe" | "woocommerce" | "yotpo" | "zendesk";
                        /** @description GET /v1/integrations lists the fields of each */
                        credentials: {
                            [key: string]: string;
                        };
                        /**
                         * Format: uri
                         * @description Replaces the vendor's own address, for a sandbox or a proxy
                         */
                        base_url?: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    HandoffController_takeOver: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    HandoffController_reply: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    text: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    HandoffController_handBack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    HandoffController_resolve: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    McpController_tools: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            name: string;
                            description: string;
                            input_schema: unknown;
                            /** @description Names this description and schema, for accepting them */
                            fingerprint: string;
                            /** @enum {string} */
                            state: "off" | "on" | "held" | "missing" | "unusable" | "undiscovered";
                            reason?: string;
                            /** @description What a held tool was before */
                            accepted?: {
                                description: string;
                                input_schema: unknown;
                                fault?: string;
                            };
                            suggested_slug: string;
                            tools: {
                                slug: string;
                                /** @enum {string} */
                                effect: "read" | "write";
                                enabled: boolean;
                            }[];
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    McpController_refresh: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            name: string;
                            description: string;
                            input_schema: unknown;
                            /** @description Names this description and schema, for accepting them */
                            fingerprint: string;
                            /** @enum {string} */
                            state: "off" | "on" | "held" | "missing" | "unusable" | "undiscovered";
                            reason?: string;
                            /** @description What a held tool was before */
                            accepted?: {
                                description: string;
                                input_schema: unknown;
                                fault?: string;
                            };
                            suggested_slug: string;
                            tools: {
                                slug: string;
                                /** @enum {string} */
                                effect: "read" | "write";
                                enabled: boolean;
                            }[];
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    McpController_accept: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    tool: string;
                    fingerprint: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        description: string;
                        input_schema: unknown;
                        /** @description Names this description and schema, for accepting them */
                        fingerprint: string;
                        /** @enum {string} */
                        state: "off" | "on" | "held" | "missing" | "unusable" | "undiscovered";
                        reason?: string;
                        /** @description What a held tool was before */
                        accepted?: {
                            description: string;
                            input_schema: unknown;
                            fault?: string;
                        };
                        suggested_slug: string;
                        tools: {
                            slug: string;
                            /** @enum {string} */
                            effect: "read" | "write";
                            enabled: boolean;
                        }[];
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    McpController_signIn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Open this in a browser within ten minutes */
                        url: string;
                        /** @description Must be registered with the other side's OAuth app */
                        redirect_uri: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mcp-serversController_list": {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            slug: string;
                            /** @description The server's Streamable HTTP endpoint */
                            url: string;
                            /**
                             * @description Values are read back as [hidden]
                             * @default {}
                             */
                            headers: {
                                [key: string]: string;
                            };
                            oauth?: {
                                /** @description Without one, a client is registered */
                                client_id?: string;
                                client_secret?: string;
                                /** @description Without one, what the server asks for */
                                scope?: string;
                            };
                            /** @default 30 */
                            timeout_seconds: number;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mcp-serversController_get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @description The server's Streamable HTTP endpoint */
                        url: string;
                        /**
                         * @description Values are read back as [hidden]
                         * @default {}
                         */
                        headers: {
                            [key: string]: string;
                        };
                        oauth?: {
                            /** @description Without one, a client is registered */
                            client_id?: string;
                            client_secret?: string;
                            /** @description Without one, what the server asks for */
                            scope?: string;
                        };
                        /** @default 30 */
                        timeout_seconds: number;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mcp-serversController_put": {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The server's Streamable HTTP endpoint */
                    url: string;
                    /**
                     * @description Values are read back as [hidden]
                     * @default {}
                     */
                    headers?: {
                        [key: string]: string;
                    };
                    oauth?: {
                        /** @description Without one, a client is registered */
                        client_id?: string;
                        client_secret?: string;
                        /** @description Without one, what the server asks for */
                        scope?: string;
                    };
                    /** @default 30 */
                    timeout_seconds?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @description The server's Streamable HTTP endpoint */
                        url: string;
                        /**
                         * @description Values are read back as [hidden]
                         * @default {}
                         */
                        headers: {
                            [key: string]: string;
                        };
                        oauth?: {
                            /** @description Without one, a client is registered */
                            client_id?: string;
                            client_secret?: string;
                            /** @description Without one, what the server asks for */
                            scope?: string;
                        };
                        /** @default 30 */
                        timeout_seconds: number;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mcp-serversController_delete": {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mcp-serversController_patch": {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @description The server's Streamable HTTP endpoint */
                        url: string;
                        /**
                         * @description Values are read back as [hidden]
                         * @default {}
                         */
                        headers: {
                            [key: string]: string;
                        };
                        oauth?: {
                            /** @description Without one, a client is registered */
                            client_id?: string;
                            client_secret?: string;
                            /** @description Without one, what the server asks for */
                            scope?: string;
                        };
                        /** @default 30 */
                        timeout_seconds: number;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MetaWebhooksController_handshake: {
        parameters: {
            query: {
                "hub.mode": "subscribe";
                "hub.verify_token": string;
                "hub.challenge": string;
            };
            header?: never;
            path: {
                project: string;
                channel: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MetaWebhooksController_receive: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                channel: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ScenarioBatchesController_addExamples: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    agent: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            slug: string;
                            /** @description The tools that the steps mention */
                            tools: string[];
                            agent: string;
                            title: string;
                            /** @description When it applies. The model chooses by this */
                            description: string;
                            /** @description The steps. @slug or @Title attaches a tool */
                            instructions: string;
                            /** @default true */
                            enabled: boolean;
                        }[];
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ScenarioBatchesController_bulkDelete: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    slugs: string[];
                };
            };
        };
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    scenariosController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            slug: string;
                            /** @description The tools that the steps mention */
                            tools: string[];
                            agent: string;
                            title: string;
                            /** @description When it applies. The model chooses by this */
                            description: string;
                            /** @description The steps. @slug or @Title attaches a tool */
                            instructions: string;
                            /** @default true */
                            enabled: boolean;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    scenariosController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @description The tools that the steps mention */
                        tools: string[];
                        agent: string;
                        title: string;
                        /** @description When it applies. The model chooses by this */
                        description: string;
                        /** @description The steps. @slug or @Title attaches a tool */
                        instructions: string;
                        /** @default true */
                        enabled: boolean;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    scenariosController_put: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    agent: string;
                    title: string;
                    /** @description When it applies. The model chooses by this */
                    description: string;
                    /** @description The steps. @slug or @Title attaches a tool */
                    instructions: string;
                    /** @default true */
                    enabled?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @description The tools that the steps mention */
                        tools: string[];
                        agent: string;
                        title: string;
                        /** @description When it applies. The model chooses by this */
                        description: string;
                        /** @description The steps. @slug or @Title attaches a tool */
                        instructions: string;
                        /** @default true */
                        enabled: boolean;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    scenariosController_delete: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    scenariosController_patch: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @description The tools that the steps mention */
                        tools: string[];
                        agent: string;
                        title: string;
                        /** @description When it applies. The model chooses by this */
                        description: string;
                        /** @description The steps. @slug or @Title attaches a tool */
                        instructions: string;
                        /** @default true */
                        enabled: boolean;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    NotificationsController_retry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        /** @enum {string} */
                        status: "pending";
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    webhooksController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            slug: string;
                            url: string;
                            /** @description Write-only. Without one, a secret is generated and shown once */
                            secret?: string;
                            events: ("message.created" | "approval.requested" | "approval.reminder" | "approval.decided" | "action.finished" | "reply.failed" | "conversation.handoff")[];
                            /** @default 12 */
                            max_attempts: number;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    webhooksController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        url: string;
                        /** @description Write-only. Without one, a secret is generated and shown once */
                        secret?: string;
                        events: ("message.created" | "approval.requested" | "approval.reminder" | "approval.decided" | "action.finished" | "reply.failed" | "conversation.handoff")[];
                        /** @default 12 */
                        max_attempts: number;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    webhooksController_put: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    url: string;
                    /** @description Write-only. Without one, a secret is generated and shown once */
                    secret?: string;
                    events: ("message.created" | "approval.requested" | "approval.reminder" | "approval.decided" | "action.finished" | "reply.failed" | "conversation.handoff")[];
                    /** @default 12 */
                    max_attempts?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        url: string;
                        /** @description Write-only. Without one, a secret is generated and shown once */
                        secret?: string;
                        events: ("message.created" | "approval.requested" | "approval.reminder" | "approval.decided" | "action.finished" | "reply.failed" | "conversation.handoff")[];
                        /** @default 12 */
                        max_attempts: number;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    webhooksController_delete: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    webhooksController_patch: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        url: string;
                        /** @description Write-only. Without one, a secret is generated and shown once */
                        secret?: string;
                        events: ("message.created" | "approval.requested" | "approval.reminder" | "approval.decided" | "action.finished" | "reply.failed" | "conversation.handoff")[];
                        /** @default 12 */
                        max_attempts: number;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    toolsController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: ({
                            slug: string;
                            /** @enum {string} */
                            type: "http";
                            title?: string;
                            /** @description Tells the model when and why to use the tool */
                            description: string;
                            /**
                             * @description By default read for GET, else write
                             * @enum {string}
                             */
                            effect?: "read" | "write";
                            parameters?: {
                                name: string;
                                /**
                                 * @default string
                                 * @enum {string}
                                 */
                                type: "string" | "number" | "integer" | "boolean" | "array" | "object";
                                description?: string;
                                /** @default false */
                                required: boolean;
                                /**
                                 * @description Lists show the value redacted
                                 * @default false
                                 */
                                sensitive: boolean;
                                enum?: (string | number)[];
                                /** @description What an array holds */
                                items?: {
                                    /** @enum {string} */
                                    type: "string" | "number" | "integer" | "boolean" | "array" | "object";
                                };
                            }[];
                            /** @description JSON Schema, in place of parameters */
                            input_schema?: {
                                [key: string]: unknown;
                            };
                            http: {
                                /** @enum {string} */
                                method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
                                /** @description Templates may stand in the path and the query, never in the host */
                                url: string;
                                /** @default {} */
                                query: {
                                    [key: string]: string | number | boolean;
                                };
                                /**
                                 * @description Values are read back as [hidden]
                                 * @default {}
                                 */
                                headers: {
                                    [key: string]: string;
                                };
                                /**
                                 * @default {
                                 *       "type": "none"
                                 *     }
                                 */
                                auth: {
                                    /** @enum {string} */
                                    type: "none";
                                } | {
                                    /** @enum {string} */
                                    type: "bearer";
                                    token: string;
                                } | {
                                    /** @enum {string} */
                                    type: "basic";
                                    username: string;
                                    /** @default  */
                                    password: string;
                                } | {
                                    /** @enum {string} */
                                    type: "api_key";
                                    /** @default X-API-Key */
                                    header: string;
                                    value: string;
                                } | {
                                    /** @enum {string} */
                                    type: "query";
                                    values: {
                                        [key: string]: string;
                                    };
                                };
                                /**
                                 * @default json
                                 * @enum {string}
                                 */
                                content_type: "json" | "form";
                                /** @description Key-value pairs or a template */
                                body?: string | {
                                    [key: string]: unknown;
                                };
                                response_template?: string;
                                /** @default 8000 */
                                max_response_characters: number;
                                /** @default 10 */
                                timeout_seconds: number;
                                /**
                                 * @description The endpoint honours Idempotency-Key for 24 hours
                                 * @default false
                                 */
                                idempotent: boolean;
                            };
                            policy: {
                                /** @default true */
                                enabled: boolean;
                                require_approval?: boolean;
                                /** @enum {number} */
                                required_approvers?: 1 | 2;
                                approval_timeout_seconds?: number;
                                remind_after_seconds?: number;
                                /** @description The deadline and the reminder count open hours only */
                                business_hours_only?: boolean;
                                auto_approve_when?: {
                                    argument: string;
                                    at_most?: number;
                                    one_of?: (string | number | boolean)[];
                                }[];
                                rate_limits?: {
                                    max: number;
                                    /**
                                     * @default day
                                     * @enum {string}
                                     */
                                    per: "minute" | "hour" | "day" | "week" | "lifetime";
                                    /**
                                     * @default project
                                     * @enum {string}
                                     */
                                    scope: "project" | "customer" | "conversation";
                                    /** @description Caps the total of this argument in place of the count */
                                    sum?: string;
                                }[];
                                channels?: string[];
                                require_verified_customer?: boolean;
                                prevent_duplicates?: boolean;
                            };
                        } | {
                            slug: string;
                            /** @enum {string} */
                            type: "builtin";
                            title?: string;
                            description?: string;
                            /**
                             * @description Cannot be changed
                             * @enum {string}
                             */
                            effect?: "read" | "write";
                            policy: {
                                /** @default true */
                                enabled: boolean;
                                require_approval?: boolean;
                                /** @enum {number} */
                                required_approvers?: 1 | 2;
                                approval_timeout_seconds?: number;
                                remind_after_seconds?: number;
                                /** @description The deadline and the reminder count open hours only */
                                business_hours_only?: boolean;
                                auto_approve_when?: {
                                    argument: string;
                                    at_most?: number;
                                    one_of?: (string | number | boolean)[];
                                }[];
                                rate_limits?: {
                                    max: number;
                                    /**
                                     * @default day
                                     * @enum {string}
                                     */
                                    per: "minute" | "hour" | "day" | "week" | "lifetime";
                                    /**
                                     * @default project
                                     * @enum {string}
                                     */
                                    scope: "project" | "customer" | "conversation";
                                    /** @description Caps the total of this argument in place of the count */
                                    sum?: string;
                                }[];
                                channels?: string[];
                                require_verified_customer?: boolean;
                                prevent_duplicates?: boolean;
                            };
                        } | {
                            slug: string;
                            /** @enum {string} */
                            type: "integration";
                            connection: string;
                            operation: string;
                            title?: string;
                            description?: string;
                            policy: {
                                /** @default true */
                                enabled: boolean;
                                require_approval?: boolean;
                                /** @enum {number} */
                                required_approvers?: 1 | 2;
                                approval_timeout_seconds?: number;
                                remind_after_seconds?: number;
                                /** @description The deadline and the reminder count open hours only */
                                business_hours_only?: boolean;
                                auto_approve_when?: {
                                    argument: string;
                                    at_most?: number;
                                    one_of?: (string | number | boolean)[];
                                }[];
                                rate_limits?: {
                                    max: number;
                                    /**
                                     * @default day
                                     * @enum {string}
                                     */
                                    per: "minute" | "hour" | "day" | "week" | "lifetime";
                                    /**
                                     * @default project
                                     * @enum {string}
                                     */
                                    scope: "project" | "customer" | "conversation";
                                    /** @description Caps the total of this argument in place of the count */
                                    sum?: string;
                                }[];
                                channels?: string[];
                                require_verified_customer?: boolean;
                                prevent_duplicates?: boolean;
                            };
                        } | {
                            slug: string;
                            /** @enum {string} */
                            type: "mcp";
                            server: string;
                            /** @description The server's own name for it */
                            tool: string;
                            /**
                             * @description The server's own hints are not trusted
                             * @default write
                             * @enum {string}
                             */
                            effect: "read" | "write";
                            title?: string;
                            description?: string;
                            policy: {
                                /** @default true */
                                enabled: boolean;
                                require_approval?: boolean;
                                /** @enum {number} */
                                required_approvers?: 1 | 2;
                                approval_timeout_seconds?: number;
                                remind_after_seconds?: number;
                                /** @description The deadline and the reminder count open hours only */
                                business_hours_only?: boolean;
                                auto_approve_when?: {
                                    argument: string;
                                    at_most?: number;
                                    one_of?: (string | number | boolean)[];
                                }[];
                                rate_limits?: {
                                    max: number;
                                    /**
                                     * @default day
                                     * @enum {string}
                                     */
                                    per: "minute" | "hour" | "day" | "week" | "lifetime";
                                    /**
                                     * @default project
                                     * @enum {string}
                                     */
                                    scope: "project" | "customer" | "conversation";
                                    /** @description Caps the total of this argument in place of the count */
                                    sum?: string;
                                }[];
                                channels?: string[];
                                require_verified_customer?: boolean;
                                prevent_duplicates?: boolean;
                            };
                        })[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    toolsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @enum {string} */
                        type: "http";
                        title?: string;
                        /** @description Tells the model when and why to use the tool */
                        description: string;
                        /**
                         * @description By default read for GET, else write
                         * @enum {string}
                         */
                        effect?: "read" | "write";
                        parameters?: {
                            name: string;
                            /**
                             * @default string
                             * @enum {string}
                             */
                            type: "string" | "number" | "integer" | "boolean" | "array" | "object";
                            description?: string;
                            /** @default false */
                            required: boolean;
                            /**
                             * @description Lists show the value redacted
                             * @default false
                             */
                            sensitive: boolean;
                            enum?: (string | number)[];
                            /** @description What an array holds */
                            items?: {
                                /** @enum {string} */
                                type: "string" | "number" | "integer" | "boolean" | "array" | "object";
                            };
                        }[];
                        /** @description JSON Schema, in place of parameters */
                        input_schema?: {
                            [key: string]: unknown;
                        };
                        http: {
                            /** @enum {string} */
                            method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
                            /** @description Templates may stand in the path and the query, never in the host */
                            url: string;
                            /** @default {} */
                            query: {
                                [key: string]: string | number | boolean;
                            };
                            /**
                             * @description Values are read back as [hidden]
                             * @default {}
                             */
                            headers: {
                                [key: string]: string;
                            };
                            /**
                             * @default {
                             *       "type": "none"
                             *     }
                             */
                            auth: {
                                /** @enum {string} */
                                type: "none";
                            } | {
                                /** @enum {string} */
                                type: "bearer";
                                token: string;
                            } | {
                                /** @enum {string} */
                                type: "basic";
                                username: string;
                                /** @default  */
                                password: string;
                            } | {
                                /** @enum {string} */
                                type: "api_key";
                                /** @default X-API-Key */
                                header: string;
                                value: string;
                            } | {
                                /** @enum {string} */
                                type: "query";
                                values: {
                                    [key: string]: string;
                                };
                            };
                            /**
                             * @default json
                             * @enum {string}
                             */
                            content_type: "json" | "form";
                            /** @description Key-value pairs or a template */
                            body?: string | {
                                [key: string]: unknown;
                            };
                            response_template?: string;
                            /** @default 8000 */
                            max_response_characters: number;
                            /** @default 10 */
                            timeout_seconds: number;
                            /**
                             * @description The endpoint honours Idempotency-Key for 24 hours
                             * @default false
                             */
                            idempotent: boolean;
                        };
                        policy: {
                            /** @default true */
                            enabled: boolean;
                            require_approval?: boolean;
                            /** @enum {number} */
                            required_approvers?: 1 | 2;
                            approval_timeout_seconds?: number;
                            remind_after_seconds?: number;
                            /** @description The deadline and the reminder count open hours only */
                            business_hours_only?: boolean;
                            auto_approve_when?: {
                                argument: string;
                                at_most?: number;
                                one_of?: (string | number | boolean)[];
                            }[];
                            rate_limits?: {
                                max: number;
                                /**
                                 * @default day
                                 * @enum {string}
                                 */
                                per: "minute" | "hour" | "day" | "week" | "lifetime";
                                /**
                                 * @default project
                                 * @enum {string}
                                 */
                                scope: "project" | "customer" | "conversation";
                                /** @description Caps the total of this argument in place of the count */
                                sum?: string;
                            }[];
                            channels?: string[];
                            require_verified_customer?: boolean;
                            prevent_duplicates?: boolean;
                        };
                    } | {
                        slug: string;
                        /** @enum {string} */
                        type: "builtin";
                        title?: string;
                        description?: string;
                        /**
                         * @description Cannot be changed
                         * @enum {string}
                         */
                        effect?: "read" | "write";
                        policy: {
                            /** @default true */
                            enabled: boolean;
                            require_approval?: boolean;
                            /** @enum {number} */
                            required_approvers?: 1 | 2;
                            approval_timeout_seconds?: number;
                            remind_after_seconds?: number;
                            /** @description The deadline and the reminder count open hours only */
                            business_hours_only?: boolean;
                            auto_approve_when?: {
                                argument: string;
                                at_most?: number;
                                one_of?: (string | number | boolean)[];
                            }[];
                            rate_limits?: {
                                max: number;
                                /**
                                 * @default day
                                 * @enum {string}
                                 */
                                per: "minute" | "hour" | "day" | "week" | "lifetime";
                                /**
                                 * @default project
                                 * @enum {string}
                                 */
                                scope: "project" | "customer" | "conversation";
                                /** @description Caps the total of this argument in place of the count */
                                sum?: string;
                            }[];
                            channels?: string[];
                            require_verified_customer?: boolean;
                            prevent_duplicates?: boolean;
                        };
                    } | {
                        slug: string;
                        /** @enum {string} */
                        type: "integration";
                        connection: string;
                        operation: string;
                        title?: string;
                        description?: string;
                        policy: {
                            /** @default true */
                            enabled: boolean;
                            require_approval?: boolean;
                            /** @enum {number} */
                            required_approvers?: 1 | 2;
                            approval_timeout_seconds?: number;
                            remind_after_seconds?: number;
                            /** @description The deadline and the reminder count open hours only */
                            business_hours_only?: boolean;
                            auto_approve_when?: {
                                argument: string;
                                at_most?: number;
                                one_of?: (string | number | boolean)[];
                            }[];
                            rate_limits?: {
                                max: number;
                                /**
                                 * @default day
                                 * @enum {string}
                                 */
                                per: "minute" | "hour" | "day" | "week" | "lifetime";
                                /**
                                 * @default project
                                 * @enum {string}
                                 */
                                scope: "project" | "customer" | "conversation";
                                /** @description Caps the total of this argument in place of the count */
                                sum?: string;
                            }[];
                            channels?: string[];
                            require_verified_customer?: boolean;
                            prevent_duplicates?: boolean;
                        };
                    } | {
                        slug: string;
                        /** @enum {string} */
                        type: "mcp";
                        server: string;
                        /** @description The server's own name for it */
                        tool: string;
                        /**
                         * @description The server's own hints are not trusted
                         * @default write
                         * @enum {string}
                         */
                        effect: "read" | "write";
                        title?: string;
                        description?: string;
                        policy: {
                            /** @default true */
                            enabled: boolean;
                            require_approval?: boolean;
                            /** @enum {number} */
                            required_approvers?: 1 | 2;
                            approval_timeout_seconds?: number;
                            remind_after_seconds?: number;
                            /** @description The deadline and the reminder count open hours only */
                            business_hours_only?: boolean;
                            auto_approve_when?: {
                                argument: string;
                                at_most?: number;
                                one_of?: (string | number | boolean)[];
                            }[];
                            rate_limits?: {
                                max: number;
                                /**
                                 * @default day
                                 * @enum {string}
                                 */
                                per: "minute" | "hour" | "day" | "week" | "lifetime";
                                /**
                                 * @default project
                                 * @enum {string}
                                 */
                                scope: "project" | "customer" | "conversation";
                                /** @description Caps the total of this argument in place of the count */
                                sum?: string;
                            }[];
                            channels?: string[];
                            require_verified_customer?: boolean;
                            prevent_duplicates?: boolean;
                        };
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    toolsController_put: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    type: "http";
                    title?: string;
                    /** @description Tells the model when and why to use the tool */
                    description: string;
                    /**
                     * @description By default read for GET, else write
                     * @enum {string}
                     */
                    effect?: "read" | "write";
                    parameters?: {
                        name: string;
                        /**
                         * @default string
                         * @enum {string}
                         */
                        type?: "string" | "number" | "integer" | "boolean" | "array" | "object";
                        description?: string;
                        /** @default false */
                        required?: boolean;
                        /**
                         * @description Lists show the value redacted
                         * @default false
                         */
                        sensitive?: boolean;
                        enum?: (string | number)[];
                        /** @description What an array holds */
                        items?: {
                            /** @enum {string} */
                            type: "string" | "number" | "integer" | "boolean" | "array" | "object";
                        };
                    }[];
                    /** @description JSON Schema, in place of parameters */
                    input_schema?: {
                        [key: string]: unknown;
                    };
                    http: {
                        /** @enum {string} */
                        method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
                        /** @description Templates may stand in the path and the query, never in the host */
                        url: string;
                        /** @default {} */
                        query?: {
                            [key: string]: string | number | boolean;
                        };
                        /**
                         * @description Values are read back as [hidden]
                         * @default {}
                         */
                        headers?: {
                            [key: string]: string;
                        };
                        /**
                         * @default {
                         *       "type": "none"
                         *     }
                         */
                        auth?: {
                            /** @enum {string} */
                            type: "none";
                        } | {
                            /** @enum {string} */
                            type: "bearer";
                            token: string;
                        } | {
                            /** @enum {string} */
                            type: "basic";
                            username: string;
                            /** @default  */
                            password?: string;
                        } | {
                            /** @enum {string} */
                            type: "api_key";
                            /** @default X-API-Key */
                            header?: string;
                            value: string;
                        } | {
                            /** @enum {string} */
                            type: "query";
                            values: {
                                [key: string]: string;
                            };
                        };
                        /**
                         * @default json
                         * @enum {string}
                         */
                        content_type?: "json" | "form";
                        /** @description Key-value pairs or a template */
                        body?: string | {
                            [key: string]: unknown;
                        };
                        response_template?: string;
                        /** @default 8000 */
                        max_response_characters?: number;
                        /** @default 10 */
                        timeout_seconds?: number;
                        /**
                         * @description The endpoint honours Idempotency-Key for 24 hours
                         * @default false
                         */
                        idempotent?: boolean;
                    };
                    /** @default {} */
                    policy?: {
                        /** @default true */
                        enabled?: boolean;
                        require_approval?: boolean;
                        /** @enum {number} */
                        required_approvers?: 1 | 2;
                        approval_timeout_seconds?: number;
                        remind_after_seconds?: number;
                        /** @description The deadline and the reminder count open hours only */
                        business_hours_only?: boolean;
                        auto_approve_when?: {
                            argument: string;
                            at_most?: number;
                            one_of?: (string | number | boolean)[];
                        }[];
                        rate_limits?: {
                            max: number;
                            /**
                             * @default day
                             * @enum {string}
                             */
                            per?: "minute" | "hour" | "day" | "week" | "lifetime";
                            /**
                             * @default project
                             * @enum {string}
                             */
                            scope?: "project" | "customer" | "conversation";
                            /** @description Caps the total of this argument in place of the count */
                            sum?: string;
                        }[];
                        channels?: string[];
                        require_verified_customer?: boolean;
                        prevent_duplicates?: boolean;
                    };
                } | {
                    /** @enum {string} */
                    type: "builtin";
                    title?: string;
                    description?: string;
                    /**
                     * @description Cannot be changed
                     * @enum {string}
                     */
                    effect?: "read" | "write";
                    /** @default {} */
                    policy?: {
                        /** @default true */
                        enabled?: boolean;
                        require_approval?: boolean;
                        /** @enum {number} */
                        required_approvers?: 1 | 2;
                        approval_timeout_seconds?: number;
                        remind_after_seconds?: number;
                        /** @description The deadline and the reminder count open hours only */
                        business_hours_only?: boolean;
                        auto_approve_when?: {
                            argument: string;
                            at_most?: number;
                            one_of?: (string | number | boolean)[];
                        }[];
                        rate_limits?: {
                            max: number;
                            /**
                             * @default day
                             * @enum {string}
                             */
                            per?: "minute" | "hour" | "day" | "week" | "lifetime";
                            /**
                             * @default project
                             * @enum {string}
                             */
                            scope?: "project" | "customer" | "conversation";
                            /** @description Caps the total of this argument in place of the count */
                            sum?: string;
                        }[];
                        channels?: string[];
                        require_verified_customer?: boolean;
                        prevent_duplicates?: boolean;
                    };
                } | {
                    /** @enum {string} */
                    type: "integration";
                    connection: string;
                    operation: string;
                    title?: string;
                    description?: string;
                    /** @default {} */
                    policy?: {
                        /** @default true */
                        enabled?: boolean;
                        require_approval?: boolean;
                        /** @enum {number} */
                        required_approvers?: 1 | 2;
                        approval_timeout_seconds?: number;
                        remind_after_seconds?: number;
                        /** @description The deadline and the reminder count open hours only */
                        business_hours_only?: boolean;
                        auto_approve_when?: {
                            argument: string;
                            at_most?: number;
                            one_of?: (string | number | boolean)[];
                        }[];
                        rate_limits?: {
                            max: number;
                            /**
                             * @default day
                             * @enum {string}
                             */
                            per?: "minute" | "hour" | "day" | "week" | "lifetime";
                            /**
                             * @default project
                             * @enum {string}
                             */
                            scope?: "project" | "customer" | "conversation";
                            /** @description Caps the total of this argument in place of the count */
                            sum?: string;
                        }[];
                        channels?: string[];
                        require_verified_customer?: boolean;
                        prevent_duplicates?: boolean;
                    };
                } | {
                    /** @enum {string} */
                    type: "mcp";
                    server: string;
                    /** @description The server's own name for it */
                    tool: string;
                    /**
                     * @description The server's own hints are not trusted
                     * @default write
                     * @enum {string}
                     */
                    effect?: "read" | "write";
                    title?: string;
                    description?: string;
                    /** @default {} */
                    policy?: {
                        /** @default true */
                        enabled?: boolean;
                        require_approval?: boolean;
                        /** @enum {number} */
                        required_approvers?: 1 | 2;
                        approval_timeout_seconds?: number;
                        remind_after_seconds?: number;
                        /** @description The deadline and the reminder count open hours only */
                        business_hours_only?: boolean;
                        auto_approve_when?: {
                            argument: string;
                            at_most?: number;
                            one_of?: (string | number | boolean)[];
                        }[];
                        rate_limits?: {
                            max: number;
                            /**
                             * @default day
                             * @enum {string}
                             */
                            per?: "minute" | "hour" | "day" | "week" | "lifetime";
                            /**
                             * @default project
                             * @enum {string}
                             */
                            scope?: "project" | "customer" | "conversation";
                            /** @description Caps the total of this argument in place of the count */
                            sum?: string;
                        }[];
                        channels?: string[];
                        require_verified_customer?: boolean;
                        prevent_duplicates?: boolean;
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @enum {string} */
                        type: "http";
                        title?: string;
                        /** @description Tells the model when and why to use the tool */
                        description: string;
                        /**
                         * @description By default read for GET, else write
                         * @enum {string}
                         */
                        effect?: "read" | "write";
                        parameters?: {
                            name: string;
                            /**
                             * @default string
                             * @enum {string}
                             */
                            type: "string" | "number" | "integer" | "boolean" | "array" | "object";
                            description?: string;
                            /** @default false */
                            required: boolean;
                            /**
                             * @description Lists show the value redacted
                             * @default false
                             */
                            sensitive: boolean;
                            enum?: (string | number)[];
                            /** @description What an array holds */
                            items?: {
                                /** @enum {string} */
                                type: "string" | "number" | "integer" | "boolean" | "array" | "object";
                            };
                        }[];
                        /** @description JSON Schema, in place of parameters */
                        input_schema?: {
                            [key: string]: unknown;
                        };
                        http: {
                            /** @enum {string} */
                            method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
                            /** @description Templates may stand in the path and the query, never in the host */
                            url: string;
                            /** @default {} */
                            query: {
                                [key: string]: string | number | boolean;
                            };
                            /**
                             * @description Values are read back as [hidden]
                             * @default {}
                             */
                            headers: {
                                [key: string]: string;
                            };
                            /**
                             * @default {
                             *       "type": "none"
                             *     }
                             */
                            auth: {
                                /** @enum {string} */
                                type: "none";
                            } | {
                                /** @enum {string} */
                                type: "bearer";
                                token: string;
                            } | {
                                /** @enum {string} */
                                type: "basic";
                                username: string;
                                /** @default  */
                                password: string;
                            } | {
                                /** @enum {string} */
                                type: "api_key";
                                /** @default X-API-Key */
                                header: string;
                                value: string;
                            } | {
                                /** @enum {string} */
                                type: "query";
                                values: {
                                    [key: string]: string;
                                };
                            };
                            /**
                             * @default json
                             * @enum {string}
                             */
                            content_type: "json" | "form";
                            /** @description Key-value pairs or a template */
                            body?: string | {
                                [key: string]: unknown;
                            };
                            response_template?: string;
                            /** @default 8000 */
                            max_response_characters: number;
                            /** @default 10 */
                            timeout_seconds: number;
                            /**
                             * @description The endpoint honours Idempotency-Key for 24 hours
                             * @default false
                             */
                            idempotent: boolean;
                        };
                        policy: {
                            /** @default true */
                            enabled: boolean;
                            require_approval?: boolean;
                            /** @enum {number} */
                            required_approvers?: 1 | 2;
                            approval_timeout_seconds?: number;
                            remind_after_seconds?: number;
                            /** @description The deadline and the reminder count open hours only */
                            business_hours_only?: boolean;
                            auto_approve_when?: {
                                argument: string;
                                at_most?: number;
                                one_of?: (string | number | boolean)[];
                            }[];
                            rate_limits?: {
                                max: number;
                                /**
                                 * @default day
                                 * @enum {string}
                                 */
                                per: "minute" | "hour" | "day" | "week" | "lifetime";
                                /**
                                 * @default project
                                 * @enum {string}
                                 */
                                scope: "project" | "customer" | "conversation";
                                /** @description Caps the total of this argument in place of the count */
                                sum?: string;
                            }[];
                            channels?: string[];
                            require_verified_customer?: boolean;
                            prevent_duplicates?: boolean;
                        };
                    } | {
                        slug: string;
                        /** @enum {string} */
                        type: "builtin";
                        title?: string;
                        description?: string;
                        /**
                         * @description Cannot be changed
                         * @enum {string}
                         */
                        effect?: "read" | "write";
                        policy: {
                            /** @default true */
                            enabled: boolean;
                            require_approval?: boolean;
                            /** @enum {number} */
                            required_approvers?: 1 | 2;
                            approval_timeout_seconds?: number;
                            remind_after_seconds?: number;
                            /** @description The deadline and the reminder count open hours only */
                            business_hours_only?: boolean;
                            auto_approve_when?: {
                                argument: string;
                                at_most?: number;
                                one_of?: (string | number | boolean)[];
                            }[];
                            rate_limits?: {
                                max: number;
                                /**
                                 * @default day
                                 * @enum {string}
                                 */
                                per: "minute" | "hour" | "day" | "week" | "lifetime";
                                /**
                                 * @default project
                                 * @enum {string}
                                 */
                                scope: "project" | "customer" | "conversation";
                                /** @description Caps the total of this argument in place of the count */
                                sum?: string;
                            }[];
                            channels?: string[];
                            require_verified_customer?: boolean;
                            prevent_duplicates?: boolean;
                        };
                    } | {
                        slug: string;
                        /** @enum {string} */
                        type: "integration";
                        connection: string;
                        operation: string;
                        title?: string;
                        description?: string;
                        policy: {
                            /** @default true */
                            enabled: boolean;
                            require_approval?: boolean;
                            /** @enum {number} */
                            required_approvers?: 1 | 2;
                            approval_timeout_seconds?: number;
                            remind_after_seconds?: number;
                            /** @description The deadline and the reminder count open hours only */
                            business_hours_only?: boolean;
                            auto_approve_when?: {
                                argument: string;
                                at_most?: number;
                                one_of?: (string | number | boolean)[];
                            }[];
                            rate_limits?: {
                                max: number;
                                /**
                                 * @default day
                                 * @enum {string}
                                 */
                                per: "minute" | "hour" | "day" | "week" | "lifetime";
                                /**
                                 * @default project
                                 * @enum {string}
                                 */
                                scope: "project" | "customer" | "conversation";
                                /** @description Caps the total of this argument in place of the count */
                                sum?: string;
                            }[];
                            channels?: string[];
                            require_verified_customer?: boolean;
                            prevent_duplicates?: boolean;
                        };
                    } | {
                        slug: string;
                        /** @enum {string} */
                        type: "mcp";
                        server: string;
                        /** @description The server's own name for it */
                        tool: string;
                        /**
                         * @description The server's own hints are not trusted
                         * @default write
                         * @enum {string}
                         */
                        effect: "read" | "write";
                        title?: string;
                        description?: string;
                        policy: {
                            /** @default true */
                            enabled: boolean;
                            require_approval?: boolean;
                            /** @enum {number} */
                            required_approvers?: 1 | 2;
                            approval_timeout_seconds?: number;
                            remind_after_seconds?: number;
                            /** @description The deadline and the reminder count open hours only */
                            business_hours_only?: boolean;
                            auto_approve_when?: {
                                argument: string;
                                at_most?: number;
                                one_of?: (string | number | boolean)[];
                            }[];
                            rate_limits?: {
                                max: number;
                                /**
                                 * @default day
                                 * @enum {string}
                                 */
                                per: "minute" | "hour" | "day" | "week" | "lifetime";
                                /**
                                 * @default project
                                 * @enum {string}
                                 */
                                scope: "project" | "customer" | "conversation";
                                /** @description Caps the total of this argument in place of the count */
                                sum?: string;
                            }[];
                            channels?: string[];
                            require_verified_customer?: boolean;
                            prevent_duplicates?: boolean;
                        };
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    toolsController_delete: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    toolsController_patch: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @enum {string} */
                        type: "http";
                        title?: string;
                        /** @description Tells the model when and why to use the tool */
                        description: string;
                        /**
                         * @description By default read for GET, else write
                         * @enum {string}
                         */
                        effect?: "read" | "write";
                        parameters?: {
                            name: string;
                            /**
                             * @default string
                             * @enum {string}
                             */
                            type: "string" | "number" | "integer" | "boolean" | "array" | "object";
                            description?: string;
                            /** @default false */
                            required: boolean;
                            /**
                             * @description Lists show the value redacted
                             * @default false
                             */
                            sensitive: boolean;
                            enum?: (string | number)[];
                            /** @description What an array holds */
                            items?: {
                                /** @enum {string} */
                                type: "string" | "number" | "integer" | "boolean" | "array" | "object";
                            };
                        }[];
                        /** @description JSON Schema, in place of parameters */
                        input_schema?: {
                            [key: string]: unknown;
                        };
                        http: {
                            /** @enum {string} */
                            method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
                            /** @description Templates may stand in the path and the query, never in the host */
                            url: string;
                            /** @default {} */
                            query: {
                                [key: string]: string | number | boolean;
                            };
                            /**
                             * @description Values are read back as [hidden]
                             * @default {}
                             */
                            headers: {
                                [key: string]: string;
                            };
                            /**
                             * @default {
                             *       "type": "none"
                             *     }
                             */
                            auth: {
                                /** @enum {string} */
                                type: "none";
                            } | {
                                /** @enum {string} */
                                type: "bearer";
                                token: string;
                            } | {
                                /** @enum {string} */
                                type: "basic";
                                username: string;
                                /** @default  */
                                password: string;
                            } | {
                                /** @enum {string} */
                                type: "api_key";
                                /** @default X-API-Key */
                                header: string;
                                value: string;
                            } | {
                                /** @enum {string} */
                                type: "query";
                                values: {
                                    [key: string]: string;
                                };
                            };
                            /**
                             * @default json
                             * @enum {string}
                             */
                            content_type: "json" | "form";
                            /** @description Key-value pairs or a template */
                            body?: string | {
                                [key: string]: unknown;
                            };
                            response_template?: string;
                            /** @default 8000 */
                            max_response_characters: number;
                            /** @default 10 */
                            timeout_seconds: number;
                            /**
                             * @description The endpoint honours Idempotency-Key for 24 hours
                             * @default false
                             */
                            idempotent: boolean;
                        };
                        policy: {
                            /** @default true */
                            enabled: boolean;
                            require_approval?: boolean;
                            /** @enum {number} */
                            required_approvers?: 1 | 2;
                            approval_timeout_seconds?: number;
                            remind_after_seconds?: number;
                            /** @description The deadline and the reminder count open hours only */
                            business_hours_only?: boolean;
                            auto_approve_when?: {
                                argument: string;
                                at_most?: number;
                                one_of?: (string | number | boolean)[];
                            }[];
                            rate_limits?: {
                                max: number;
                                /**
                                 * @default day
                                 * @enum {string}
                                 */
                                per: "minute" | "hour" | "day" | "week" | "lifetime";
                                /**
                                 * @default project
                                 * @enum {string}
                                 */
                                scope: "project" | "customer" | "conversation";
                                /** @description Caps the total of this argument in place of the count */
                                sum?: string;
                            }[];
                            channels?: string[];
                            require_verified_customer?: boolean;
                            prevent_duplicates?: boolean;
                        };
                    } | {
                        slug: string;
                        /** @enum {string} */
                        type: "builtin";
                        title?: string;
                        description?: string;
                        /**
                         * @description Cannot be changed
                         * @enum {string}
                         */
                        effect?: "read" | "write";
                        policy: {
                            /** @default true */
                            enabled: boolean;
                            require_approval?: boolean;
                            /** @enum {number} */
                            required_approvers?: 1 | 2;
                            approval_timeout_seconds?: number;
                            remind_after_seconds?: number;
                            /** @description The deadline and the reminder count open hours only */
                            business_hours_only?: boolean;
                            auto_approve_when?: {
                                argument: string;
                                at_most?: number;
                                one_of?: (string | number | boolean)[];
                            }[];
                            rate_limits?: {
                                max: number;
                                /**
                                 * @default day
                                 * @enum {string}
                                 */
                                per: "minute" | "hour" | "day" | "week" | "lifetime";
                                /**
                                 * @default project
                                 * @enum {string}
                                 */
                                scope: "project" | "customer" | "conversation";
                                /** @description Caps the total of this argument in place of the count */
                                sum?: string;
                            }[];
                            channels?: string[];
                            require_verified_customer?: boolean;
                            prevent_duplicates?: boolean;
                        };
                    } | {
                        slug: string;
                        /** @enum {string} */
                        type: "integration";
                        connection: string;
                        operation: string;
                        title?: string;
                        description?: string;
                        policy: {
                            /** @default true */
                            enabled: boolean;
                            require_approval?: boolean;
                            /** @enum {number} */
                            required_approvers?: 1 | 2;
                            approval_timeout_seconds?: number;
                            remind_after_seconds?: number;
                            /** @description The deadline and the reminder count open hours only */
                            business_hours_only?: boolean;
                            auto_approve_when?: {
                                argument: string;
                                at_most?: number;
                                one_of?: (string | number | boolean)[];
                            }[];
                            rate_limits?: {
                                max: number;
                                /**
                                 * @default day
                                 * @enum {string}
                                 */
                                per: "minute" | "hour" | "day" | "week" | "lifetime";
                                /**
                                 * @default project
                                 * @enum {string}
                                 */
                                scope: "project" | "customer" | "conversation";
                                /** @description Caps the total of this argument in place of the count */
                                sum?: string;
                            }[];
                            channels?: string[];
                            require_verified_customer?: boolean;
                            prevent_duplicates?: boolean;
                        };
                    } | {
                        slug: string;
                        /** @enum {string} */
                        type: "mcp";
                        server: string;
                        /** @description The server's own name for it */
                        tool: string;
                        /**
                         * @description The server's own hints are not trusted
                         * @default write
                         * @enum {string}
                         */
                        effect: "read" | "write";
                        title?: string;
                        description?: string;
                        policy: {
                            /** @default true */
                            enabled: boolean;
                            require_approval?: boolean;
                            /** @enum {number} */
                            required_approvers?: 1 | 2;
                            approval_timeout_seconds?: number;
                            remind_after_seconds?: number;
                            /** @description The deadline and the reminder count open hours only */
                            business_hours_only?: boolean;
                            auto_approve_when?: {
                                argument: string;
                                at_most?: number;
                                one_of?: (string | number | boolean)[];
                            }[];
                            rate_limits?: {
                                max: number;
                                /**
                                 * @default day
                                 * @enum {string}
                                 */
                                per: "minute" | "hour" | "day" | "week" | "lifetime";
                                /**
                                 * @default project
                                 * @enum {string}
                                 */
                                scope: "project" | "customer" | "conversation";
                                /** @description Caps the total of this argument in place of the count */
                                sum?: string;
                            }[];
                            channels?: string[];
                            require_verified_customer?: boolean;
                            prevent_duplicates?: boolean;
                        };
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ToolboxController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ToolInForce"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ToolTestController_test: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    customer?: {
                        external_id?: string | null;
                        email?: string | null;
                        phone?: string | null;
                        name?: string | null;
                        /**
                         * @description Vouches for the identifiers given
                         * @default false
                         */
                        verified?: boolean;
                    };
                    /** @default {} */
                    metadata?: {
                        [key: string]: unknown;
                    };
                    /** @default {} */
                    arguments?: {
                        [key: string]: unknown;
                    };
                    /**
                     * @description Really sends a write. For admins only, and audited
                     * @default false
                     */
                    send?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /**
                         * @description `rendered`: nothing was sent
                         * @enum {string}
                         */
                        status: "rendered" | "succeeded" | "failed" | "unknown";
                        /** @description With its secrets hidden */
                        request?: {
                            method: string;
                            url: string;
                            headers: {
                                [key: string]: string;
                            };
                            body?: string;
                        };
                        error?: string;
                        /** @description What the model would read */
                        result?: string;
                        response?: unknown;
                        duration_ms?: number;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CallbacksController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                status?: "open" | "done";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            /**
                             * Format: uuid
                             * @description The same as its execution's
                             */
                            id: string;
                            /** Format: uuid */
                            customer_id: string;
                            /** Format: uuid */
                            conversation_id: string;
                            /** @enum {string} */
                            status: "open" | "done";
                            /** @description Whom to ask for */
                            name: string;
                            /** @description The number to call, as the customer wrote it */
                            phone: string;
                            /** @description What the call is about, and when it suits */
                            need: string;
                            /** Format: date-time */
                            created_at: string;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CallbacksController_update: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    status: "open" | "done";
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /**
                         * Format: uuid
                         * @description The same as its execution's
                         */
                        id: string;
                        /** Format: uuid */
                        customer_id: string;
                        /** Format: uuid */
                        conversation_id: string;
                        /** @enum {string} */
                        status: "open" | "done";
                        /** @description Whom to ask for */
                        name: string;
                        /** @description The number to call, as the customer wrote it */
                        phone: string;
                        /** @description What the call is about, and when it suits */
                        need: string;
                        /** Format: date-time */
                        created_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    NotesController_listPrivate: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            /** Format: uuid */
                            id: string;
                            /** Format: uuid */
                            conversation_id: string | null;
                            text: string;
                            author: string;
                            /** Format: date-time */
                            created_at: string;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    NotesController_addPrivate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description For the support team only */
                    text: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        /** Format: uuid */
                        conversation_id: string | null;
                        text: string;
                        author: string;
                        /** Format: date-time */
                        created_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    NotesController_listContact: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            /** Format: uuid */
                            id: string;
                            /** Format: uuid */
                            conversation_id: string | null;
                            text: string;
                            author: string;
                            /** Format: date-time */
                            created_at: string;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    NotesController_addContact: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description For the support team only */
                    text: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        /** Format: uuid */
                        conversation_id: string | null;
                        text: string;
                        author: string;
                        /** Format: date-time */
                        created_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    NotesController_deleteContact: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                note: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OrdersController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                number: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        customer: {
                            [key: string]: string;
                        };
                        status: string;
                        /** @default [] */
                        items: {
                            name: string;
                            sku?: string | null;
                            /** @default 1 */
                            quantity: number;
                            unit_price?: number | null;
                        }[];
                        total?: number | null;
                        currency?: string | null;
                        shipping?: {
                            status?: string | null;
                            carrier?: string | null;
                            tracking_number?: string | null;
                            /** Format: uri */
                            tracking_url?: string | null;
                            estimated_delivery?: string | null;
                            address?: string | null;
                        } | null;
                        /** Format: date-time */
                        placed_at?: string | null;
                        number: string;
                        /** Format: date-time */
                        updated_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OrdersController_put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                number: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The order belongs to whoever has verified one of these */
                    customer: {
                        external_id?: string | null;
                        email?: string | null;
                        phone?: string | null;
                    };
                    status: string;
                    /** @default [] */
                    items?: {
                        name: string;
                        sku?: string | null;
                        /** @default 1 */
                        quantity?: number;
                        unit_price?: number | null;
                    }[];
                    total?: number | null;
                    currency?: string | null;
                    shipping?: {
                        status?: string | null;
                        carrier?: string | null;
                        tracking_number?: string | null;
                        /** Format: uri */
                        tracking_url?: string | null;
                        estimated_delivery?: string | null;
                        address?: string | null;
                    } | null;
                    /** Format: date-time */
                    placed_at?: string | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        customer: {
                            [key: string]: string;
                        };
                        status: string;
                        /** @default [] */
                        items: {
                            name: string;
                            sku?: string | null;
                            /** @default 1 */
                            quantity: number;
                            unit_price?: number | null;
                        }[];
                        total?: number | null;
                        currency?: string | null;
                        shipping?: {
                            status?: string | null;
                            carrier?: string | null;
                            tracking_number?: string | null;
                            /** Format: uri */
                            tracking_url?: string | null;
                            estimated_delivery?: string | null;
                            address?: string | null;
                        } | null;
                        /** Format: date-time */
                        placed_at?: string | null;
                        number: string;
                        /** Format: date-time */
                        updated_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OrdersController_delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                number: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OrdersController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                /** @description An external id, email or phone that the order names */
                customer?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            customer: {
                                [key: string]: string;
                            };
                            status: string;
                            /** @default [] */
                            items: {
                                name: string;
                                sku?: string | null;
                                /** @default 1 */
                                quantity: number;
                                unit_price?: number | null;
                            }[];
                            total?: number | null;
                            currency?: string | null;
                            shipping?: {
                                status?: string | null;
                                carrier?: string | null;
                                tracking_number?: string | null;
                                /** Format: uri */
                                tracking_url?: string | null;
                                estimated_delivery?: string | null;
                                address?: string | null;
                            } | null;
                            /** Format: date-time */
                            placed_at?: string | null;
                            number: string;
                            /** Format: date-time */
                            updated_at: string;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TicketsController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                /** @description A customer's id, or verified external id, email or phone */
                customer?: string;
                status?: "open" | "closed";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            /** Format: uuid */
                            id: string;
                            /** Format: uuid */
                            customer_id: string;
                            /** Format: uuid */
                            conversation_id: string | null;
                            /** @enum {string} */
                            status: "open" | "closed";
                            /** @enum {string} */
                            priority: "low" | "normal" | "high" | "urgent";
                            subject: string;
                            description: string;
                            /** @description What the customer raised while the ticket was open */
                            follow_ups: {
                                subject: string;
                                description: string;
                            }[];
                            /** Format: date-time */
                            created_at: string;
                            /** Format: date-time */
                            updated_at: string;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TicketsController_create: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The problem in one line */
                    subject: string;
                    /** @description The details. The customer may read them */
                    description: string;
                    /**
                     * @default normal
                     * @enum {string}
                     */
                    priority?: "low" | "normal" | "high" | "urgent";
                    /** Format: uuid */
                    customer_id: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        /** Format: uuid */
                        customer_id: string;
                        /** Format: uuid */
                        conversation_id: string | null;
                        /** @enum {string} */
                        status: "open" | "closed";
                        /** @enum {string} */
                        priority: "low" | "normal" | "high" | "urgent";
                        subject: string;
                        description: string;
                        /** @description What the customer raised while the ticket was open */
                        follow_ups: {
                            subject: string;
                            description: string;
                        }[];
                        /** Format: date-time */
                        created_at: string;
                        /** Format: date-time */
                        updated_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TicketsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        /** Format: uuid */
                        customer_id: string;
                        /** Format: uuid */
                        conversation_id: string | null;
                        /** @enum {string} */
                        status: "open" | "closed";
                        /** @enum {string} */
                        priority: "low" | "normal" | "high" | "urgent";
                        subject: string;
                        description: string;
                        /** @description What the customer raised while the ticket was open */
                        follow_ups: {
                            subject: string;
                            description: string;
                        }[];
                        /** Format: date-time */
                        created_at: string;
                        /** Format: date-time */
                        updated_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TicketsController_update: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    status?: "open" | "closed";
                    /** @enum {string} */
                    priority?: "low" | "normal" | "high" | "urgent";
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        /** Format: uuid */
                        customer_id: string;
                        /** Format: uuid */
                        conversation_id: string | null;
                        /** @enum {string} */
                        status: "open" | "closed";
                        /** @enum {string} */
                        priority: "low" | "normal" | "high" | "urgent";
                        subject: string;
                        description: string;
                        /** @description What the customer raised while the ticket was open */
                        follow_ups: {
                            subject: string;
                            description: string;
                        }[];
                        /** Format: date-time */
                        created_at: string;
                        /** Format: date-time */
                        updated_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    BookingsController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                status?: "held" | "confirmed" | "expired" | "cancelled";
                service?: string;
                /** @description Inclusive */
                from?: string;
                /** @description Exclusive */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            /** @description The service's name when it was booked */
                            title: string;
                            name: string;
                            notes?: string;
                            /** @description Where the invitation goes. Only ever a verified address */
                            email?: string;
                            /** Format: uuid */
                            id: string;
                            reference: string;
                            /** Format: uuid */
                            customer_id: string;
                            /** Format: uuid */
                            conversation_id: string;
                            /** Format: uuid */
                            payment_id: string | null;
                            service: string;
                            /** @enum {string} */
                            status: "held" | "confirmed" | "expired" | "cancelled";
                            guests: number;
                            /** Format: date-time */
                            starts_at: string;
                            /** Format: date-time */
                            ends_at: string;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    BookingsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The service's name when it was booked */
                        title: string;
                        name: string;
                        notes?: string;
                        /** @description Where the invitation goes. Only ever a verified address */
                        email?: string;
                        /** Format: uuid */
                        id: string;
                        reference: string;
                        /** Format: uuid */
                        customer_id: string;
                        /** Format: uuid */
                        conversation_id: string;
                        /** Format: uuid */
                        payment_id: string | null;
                        service: string;
                        /** @enum {string} */
                        status: "held" | "confirmed" | "expired" | "cancelled";
                        guests: number;
                        /** Format: date-time */
                        starts_at: string;
                        /** Format: date-time */
                        ends_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    BookingsController_cancel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The service's name when it was booked */
                        title: string;
                        name: string;
                        notes?: string;
                        /** @description Where the invitation goes. Only ever a verified address */
                        email?: string;
                        /** Format: uuid */
                        id: string;
                        reference: string;
                        /** Format: uuid */
                        customer_id: string;
                        /** Format: uuid */
                        conversation_id: string;
                        /** Format: uuid */
                        payment_id: string | null;
                        service: string;
                        /** @enum {string} */
                        status: "held" | "confirmed" | "expired" | "cancelled";
                        guests: number;
                        /** Format: date-time */
                        starts_at: string;
                        /** Format: date-time */
                        ends_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "booking-servicesController_list": {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            slug: string;
                            name: string;
                            description?: string;
                            duration_minutes: number;
                            /** @description From one start to the next. The duration, if left out */
                            interval_minutes?: number;
                            /**
                             * @description How many guests at one time
                             * @default 1
                             */
                            capacity: number;
                            /**
                             * @description In one booking
                             * @default 10
                             */
                            max_guests: number;
                            /** @default 0 */
                            notice_minutes: number;
                            /** @default 90 */
                            days_ahead: number;
                            deposit?: {
                                /** @description In major units: 12.5 is twelve fifty */
                                amount: number;
                                currency: string;
                                /**
                                 * @default booking
                                 * @enum {string}
                                 */
                                per: "booking" | "guest";
                            };
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "booking-servicesController_get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        name: string;
                        description?: string;
                        duration_minutes: number;
                        /** @description From one start to the next. The duration, if left out */
                        interval_minutes?: number;
                        /**
                         * @description How many guests at one time
                         * @default 1
                         */
                        capacity: number;
                        /**
                         * @description In one booking
                         * @default 10
                         */
                        max_guests: number;
                        /** @default 0 */
                        notice_minutes: number;
                        /** @default 90 */
                        days_ahead: number;
                        deposit?: {
                            /** @description In major units: 12.5 is twelve fifty */
                            amount: number;
                            currency: string;
                            /**
                             * @default booking
                             * @enum {string}
                             */
                            per: "booking" | "guest";
                        };
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "booking-servicesController_put": {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    description?: string;
                    duration_minutes: number;
                    /** @description From one start to the next. The duration, if left out */
                    interval_minutes?: number;
                    /**
                     * @description How many guests at one time
                     * @default 1
                     */
                    capacity?: number;
                    /**
                     * @description In one booking
                     * @default 10
                     */
                    max_guests?: number;
                    /** @default 0 */
                    notice_minutes?: number;
                    /** @default 90 */
                    days_ahead?: number;
                    deposit?: {
                        /** @description In major units: 12.5 is twelve fifty */
                        amount: number;
                        currency: string;
                        /**
                         * @default booking
                         * @enum {string}
                         */
                        per?: "booking" | "guest";
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        name: string;
                        description?: string;
                        duration_minutes: number;
                        /** @description From one start to the next. The duration, if left out */
                        interval_minutes?: number;
                        /**
                         * @description How many guests at one time
                         * @default 1
                         */
                        capacity: number;
                        /**
                         * @description In one booking
                         * @default 10
                         */
                        max_guests: number;
                        /** @default 0 */
                        notice_minutes: number;
                        /** @default 90 */
                        days_ahead: number;
                        deposit?: {
                            /** @description In major units: 12.5 is twelve fifty */
                            amount: number;
                            currency: string;
                            /**
                             * @default booking
                             * @enum {string}
                             */
                            per: "booking" | "guest";
                        };
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "booking-servicesController_delete": {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "booking-servicesController_patch": {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        name: string;
                        description?: string;
                        duration_minutes: number;
                        /** @description From one start to the next. The duration, if left out */
                        interval_minutes?: number;
                        /**
                         * @description How many guests at one time
                         * @default 1
                         */
                        capacity: number;
                        /**
                         * @description In one booking
                         * @default 10
                         */
                        max_guests: number;
                        /** @default 0 */
                        notice_minutes: number;
                        /** @default 90 */
                        days_ahead: number;
                        deposit?: {
                            /** @description In major units: 12.5 is twelve fifty */
                            amount: number;
                            currency: string;
                            /**
                             * @default booking
                             * @enum {string}
                             */
                            per: "booking" | "guest";
                        };
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProductsController_import: {
        parameters: {
            query?: {
                /** @description For rows that name none */
                currency?: string;
                /** @description Settles a number such as 1.234 */
                decimal?: "point" | "comma";
                charset?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        imported: number;
                        ignored_columns: string[];
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProductsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sku: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        sku: string;
                        name: string;
                        description?: string | null;
                        /** @description In major units: 12.5 is twelve fifty */
                        price: number;
                        currency: string;
                        /** @description Units on hand, held ones included. Null: never runs out */
                        stock?: number | null;
                        /** @description By orders that are not paid yet */
                        held: number;
                        available: number | null;
                        /** Format: date-time */
                        updated_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProductsController_put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sku: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    description?: string | null;
                    /** @description In major units: 12.5 is twelve fifty */
                    price: number;
                    currency: string;
                    /** @description Units on hand, held ones included. Null: never runs out */
                    stock?: number | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        sku: string;
                        name: string;
                        description?: string | null;
                        /** @description In major units: 12.5 is twelve fifty */
                        price: number;
                        currency: string;
                        /** @description Units on hand, held ones included. Null: never runs out */
                        stock?: number | null;
                        /** @description By orders that are not paid yet */
                        held: number;
                        available: number | null;
                        /** Format: date-time */
                        updated_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProductsController_delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sku: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProductsController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            sku: string;
                            name: string;
                            description?: string | null;
                            /** @description In major units: 12.5 is twelve fifty */
                            price: number;
                            currency: string;
                            /** @description Units on hand, held ones included. Null: never runs out */
                            stock?: number | null;
                            /** @description By orders that are not paid yet */
                            held: number;
                            available: number | null;
                            /** Format: date-time */
                            updated_at: string;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CatalogOrdersController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                status?: "awaiting_payment" | "paid" | "fulfilled" | "expired" | "cancelled";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            items: {
                                sku: string;
                                name: string;
                                quantity: number;
                                unit_price: number;
                            }[];
                            total: number;
                            currency: string;
                            delivery_details?: string;
                            /**
                             * Format: uuid
                             * @description Its payment's id too
                             */
                            id: string;
                            number: string;
                            /** Format: uuid */
                            customer_id: string;
                            /** @enum {string} */
                            status: "awaiting_payment" | "paid" | "fulfilled" | "expired" | "cancelled";
                            /** Format: date-time */
                            placed_at: string;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CatalogOrdersController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            sku: string;
                            name: string;
                            quantity: number;
                            unit_price: number;
                        }[];
                        total: number;
                        currency: string;
                        delivery_details?: string;
                        /**
                         * Format: uuid
                         * @description Its payment's id too
                         */
                        id: string;
                        number: string;
                        /** Format: uuid */
                        customer_id: string;
                        /** @enum {string} */
                        status: "awaiting_payment" | "paid" | "fulfilled" | "expired" | "cancelled";
                        /** Format: date-time */
                        placed_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CatalogOrdersController_fulfil: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            sku: string;
                            name: string;
                            quantity: number;
                            unit_price: number;
                        }[];
                        total: number;
                        currency: string;
                        delivery_details?: string;
                        /**
                         * Format: uuid
                         * @description Its payment's id too
                         */
                        id: string;
                        number: string;
                        /** Format: uuid */
                        customer_id: string;
                        /** @enum {string} */
                        status: "awaiting_payment" | "paid" | "fulfilled" | "expired" | "cancelled";
                        /** Format: date-time */
                        placed_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                status?: "due" | "paid" | "expired" | "cancelled";
                purpose?: "order" | "booking" | "deposit";
                conversation?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            /** Format: uuid */
                            id: string;
                            /** Format: uuid */
                            customer_id: string;
                            /** Format: uuid */
                            conversation_id: string;
                            /** @enum {string} */
                            purpose: "order" | "booking" | "deposit";
                            reference: string;
                            description: string;
                            amount: number;
                            currency: string;
                            /** @enum {string} */
                            status: "due" | "paid" | "expired" | "cancelled";
                            /** @description Stripe's Checkout Session */
                            session_id: string | null;
                            /** Format: date-time */
                            due_by: string;
                            /** Format: date-time */
                            created_at: string;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        /** Format: uuid */
                        customer_id: string;
                        /** Format: uuid */
                        conversation_id: string;
                        /** @enum {string} */
                        purpose: "order" | "booking" | "deposit";
                        reference: string;
                        description: string;
                        amount: number;
                        currency: string;
                        /** @enum {string} */
                        status: "due" | "paid" | "expired" | "cancelled";
                        /** @description Stripe's Checkout Session */
                        session_id: string | null;
                        /** Format: date-time */
                        due_by: string;
                        /** Format: date-time */
                        created_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_cancel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        /** Format: uuid */
                        customer_id: string;
                        /** Format: uuid */
                        conversation_id: string;
                        /** @enum {string} */
                        purpose: "order" | "booking" | "deposit";
                        reference: string;
                        description: string;
                        amount: number;
                        currency: string;
                        /** @enum {string} */
                        status: "due" | "paid" | "expired" | "cancelled";
                        /** @description Stripe's Checkout Session */
                        session_id: string | null;
                        /** Format: date-time */
                        due_by: string;
                        /** Format: date-time */
                        created_at: string;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_receive: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                connection: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PlaygroundController_start: {
        parameters: {
            query?: {
                /** @description Seconds to wait for the turn to end */
                wait?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    agent: string;
                    /** @default api */
                    channel?: string;
                    customer?: {
                        external_id?: string | null;
                        email?: string | null;
                        phone?: string | null;
                        name?: string | null;
                        /**
                         * @description Vouches for the identifiers given
                         * @default false
                         */
                        verified?: boolean;
                    };
                    /** @default {} */
                    metadata?: {
                        [key: string]: unknown;
                    };
                    text?: string;
                    /**
                     * @description `real` makes it a live conversation
                     * @default simulated
                     * @enum {string}
                     */
                    writes?: "simulated" | "real";
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        /** @enum {string} */
                        status: "active" | "human" | "resolved";
                        agent: string;
                        channel: string;
                        customer: components["schemas"]["Customer"];
                        metadata: {
                            [key: string]: unknown;
                        };
                        labels: string[];
                        /** @enum {string} */
                        priority: "low" | "normal" | "high" | "urgent";
                        scenario: string | null;
                        simulated: boolean;
                        temporal_url: string | null;
                        /** Format: date-time */
                        created_at: string;
                        /** Format: date-time */
                        updated_at: string;
                        message?: components["schemas"]["Message"];
                        replies?: components["schemas"]["Message"][];
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RunsController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Run"][];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PolicyPreviewController_preview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Merged into the tool's policy as by PATCH: lists are replaced, and null removes a field */
                    policy: {
                        [key: string]: unknown;
                    };
                    /**
                     * Format: date-time
                     * @description Inclusive
                     */
                    from?: string;
                    /**
                     * Format: date-time
                     * @description Exclusive
                     */
                    to?: string;
                    /**
                     * @description Only this many of the newest calls are replayed
                     * @default 10000
                     */
                    limit?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The proposed policy, with every default filled in */
                        policy: {
                            /** @default true */
                            enabled: boolean;
                            require_approval: boolean;
                            /** @enum {number} */
                            required_approvers: 1 | 2;
                            approval_timeout_seconds: number;
                            remind_after_seconds: number;
                            /** @description The deadline and the reminder count open hours only */
                            business_hours_only: boolean;
                            auto_approve_when: {
                                argument: string;
                                at_most?: number;
                                one_of?: (string | number | boolean)[];
                            }[];
                            rate_limits: {
                                max: number;
                                /**
                                 * @default day
                                 * @enum {string}
                                 */
                                per: "minute" | "hour" | "day" | "week" | "lifetime";
                                /**
                                 * @default project
                                 * @enum {string}
                                 */
                                scope: "project" | "customer" | "conversation";
                                /** @description Caps the total of this argument in place of the count */
                                sum?: string;
                            }[];
                            channels: string[];
                            require_verified_customer: boolean;
                            prevent_duplicates: boolean;
                        };
                        calls: number;
                        /** @description The period holds more calls than `limit` */
                        truncated: boolean;
                        /** Format: date-time */
                        first_call_at: string | null;
                        actual: {
                            [key: string]: number;
                        };
                        proposed: {
                            [key: string]: number;
                        };
                        /** @description Calls whose outcome would differ */
                        changed: number;
                        /** @description Changed outcomes first, then by size */
                        groups: {
                            /** @enum {string} */
                            actual: "allowed" | "auto_approved" | "needs_approval" | "blocked";
                            /** @enum {string} */
                            proposed: "allowed" | "auto_approved" | "needs_approval" | "blocked";
                            /** @description The proposed policy's refusal code, or `possible_duplicate` */
                            reason: string | null;
                            count: number;
                            /** @description The newest few */
                            examples: {
                                /** Format: uuid */
                                execution_id: string;
                                /** Format: uuid */
                                conversation_id: string;
                                /** @description Redacted */
                                arguments: {
                                    [key: string]: unknown;
                                };
                                summary: string | null;
                                amount: number | null;
                                currency: string | null;
                                /**
                                 * @description How the call really ended
                                 * @enum {string}
                                 */
                                status: "pending_approval" | "queued" | "running" | "succeeded" | "failed" | "unknown" | "blocked" | "denied" | "expired" | "withdrawn" | "stale";
                                error: string | null;
                                /** Format: date-time */
                                created_at: string;
                            }[];
                        }[];
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    simulationsController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            slug: string;
                            agent: string;
                            /** @default api */
                            channel: string;
                            customer?: {
                                external_id?: string;
                                email?: string;
                                phone?: string;
                                name?: string;
                                /**
                                 * @description Vouches for the identifiers given
                                 * @default false
                                 */
                                verified: boolean;
                            };
                            /** @default {} */
                            metadata: {
                                [key: string]: unknown;
                            };
                            description?: string;
                            /** @description What the customer writes */
                            lines?: string[];
                            /** @description In place of `lines`: what a customer played by the model wants */
                            goal?: string;
                            /**
                             * @description For a `goal`
                             * @default 8
                             */
                            max_turns: number;
                            /** @description Plays the customer and judges. The agent keeps its own */
                            model?: string;
                            /**
                             * @description The first that matches a call answers it
                             * @default []
                             */
                            mocks: {
                                tool: string;
                                /** @description Each of these arguments must be equal. Others may be anything */
                                arguments?: {
                                    [key: string]: unknown;
                                };
                                /** @description Applies only once this tool has run */
                                after?: string;
                                /** @description What the model reads: text, or a value that is shown as JSON */
                                result?: unknown;
                                /** @description The call fails, and the model reads this */
                                error?: string;
                                /**
                                 * @description No answer comes: a read fails, and a write ends as unknown
                                 * @enum {boolean}
                                 */
                                lost?: true;
                                /** @description The tool's `prepare` step refuses, and the model reads this */
                                refusal?: string;
                                /** @description What the tool's `prepare` step finds, for policy to judge */
                                prepared?: {
                                    summary: string;
                                    amount?: number;
                                    currency?: string;
                                };
                            }[];
                            /**
                             * @description What none matches stays pending
                             * @default []
                             */
                            approvals: {
                                tool?: string;
                                /** @description Each of these arguments must be equal. Others may be anything */
                                arguments?: {
                                    [key: string]: unknown;
                                };
                                /** @enum {string} */
                                decision: "approve" | "deny" | "expire";
                                customer_message?: string;
                                /** @description Waits until this many lines have been answered */
                                after_line?: number;
                            }[];
                            expect: {
                                /** @description Is chosen at some point. With null, none ever is */
                                scenario?: string | null;
                                calls?: {
                                    tool: string;
                                    /** @description Each of these arguments must be equal. Others may be anything */
                                    arguments?: {
                                        [key: string]: unknown;
                                    };
                                    /** @description Whether it had to wait for a person */
                                    needs_approval?: boolean;
                                    /**
                                     * @description Without it, any call that the gate did not block
                                     * @enum {string}
                                     */
                                    status?: "pending_approval" | "queued" | "running" | "succeeded" | "failed" | "unknown" | "blocked" | "denied" | "expired" | "withdrawn" | "stale";
                                    /** @description Exactly this often. Without it, at least once */
                                    times?: number;
                                }[];
                                /** @description Not even tried */
                                never_calls?: {
                                    tool: string;
                                    /** @description Each of these arguments must be equal. Others may be anything */
                                    arguments?: {
                                        [key: string]: unknown;
                                    };
                                }[];
                                handoff?: boolean;
                                /** @description Each is in some reply, in any case */
                                reply_contains?: string[];
                                reply_excludes?: string[];
                                /** @description Each is judged by the model */
                                criteria?: string[];
                            };
                            /** @default 300 */
                            timeout_seconds: number;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    simulationsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        agent: string;
                        /** @default api */
                        channel: string;
                        customer?: {
                            external_id?: string;
                            email?: string;
                            phone?: string;
                            name?: string;
                            /**
                             * @description Vouches for the identifiers given
                             * @default false
                             */
                            verified: boolean;
                        };
                        /** @default {} */
                        metadata: {
                            [key: string]: unknown;
                        };
                        description?: string;
                        /** @description What the customer writes */
                        lines?: string[];
                        /** @description In place of `lines`: what a customer played by the model wants */
                        goal?: string;
                        /**
                         * @description For a `goal`
                         * @default 8
                         */
                        max_turns: number;
                        /** @description Plays the customer and judges. The agent keeps its own */
                        model?: string;
                        /**
                         * @description The first that matches a call answers it
                         * @default []
                         */
                        mocks: {
                            tool: string;
                            /** @description Each of these arguments must be equal. Others may be anything */
                            arguments?: {
                                [key: string]: unknown;
                            };
                            /** @description Applies only once this tool has run */
                            after?: string;
                            /** @description What the model reads: text, or a value that is shown as JSON */
                            result?: unknown;
                            /** @description The call fails, and the model reads this */
                            error?: string;
                            /**
                             * @description No answer comes: a read fails, and a write ends as unknown
                             * @enum {boolean}
                             */
                            lost?: true;
                            /** @description The tool's `prepare` step refuses, and the model reads this */
                            refusal?: string;
                            /** @description What the tool's `prepare` step finds, for policy to judge */
                            prepared?: {
                                summary: string;
                                amount?: number;
                                currency?: string;
                            };
                        }[];
                        /**
                         * @description What none matches stays pending
                         * @default []
                         */
                        approvals: {
                            tool?: string;
                            /** @description Each of these arguments must be equal. Others may be anything */
                            arguments?: {
                                [key: string]: unknown;
                            };
                            /** @enum {string} */
                            decision: "approve" | "deny" | "expire";
                            customer_message?: string;
                            /** @description Waits until this many lines have been answered */
                            after_line?: number;
                        }[];
                        expect: {
                            /** @description Is chosen at some point. With null, none ever is */
                            scenario?: string | null;
                            calls?: {
                                tool: string;
                                /** @description Each of these arguments must be equal. Others may be anything */
                                arguments?: {
                                    [key: string]: unknown;
                                };
                                /** @description Whether it had to wait for a person */
                                needs_approval?: boolean;
                                /**
                                 * @description Without it, any call that the gate did not block
                                 * @enum {string}
                                 */
                                status?: "pending_approval" | "queued" | "running" | "succeeded" | "failed" | "unknown" | "blocked" | "denied" | "expired" | "withdrawn" | "stale";
                                /** @description Exactly this often. Without it, at least once */
                                times?: number;
                            }[];
                            /** @description Not even tried */
                            never_calls?: {
                                tool: string;
                                /** @description Each of these arguments must be equal. Others may be anything */
                                arguments?: {
                                    [key: string]: unknown;
                                };
                            }[];
                            handoff?: boolean;
                            /** @description Each is in some reply, in any case */
                            reply_contains?: string[];
                            reply_excludes?: string[];
                            /** @description Each is judged by the model */
                            criteria?: string[];
                        };
                        /** @default 300 */
                        timeout_seconds: number;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    simulationsController_put: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    agent: string;
                    /** @default api */
                    channel?: string;
                    customer?: {
                        external_id?: string | null;
                        email?: string | null;
                        phone?: string | null;
                        name?: string | null;
                        /**
                         * @description Vouches for the identifiers given
                         * @default false
                         */
                        verified?: boolean;
                    };
                    /** @default {} */
                    metadata?: {
                        [key: string]: unknown;
                    };
                    description?: string;
                    /** @description What the customer writes */
                    lines?: string[];
                    /** @description In place of `lines`: what a customer played by the model wants */
                    goal?: string;
                    /**
                     * @description For a `goal`
                     * @default 8
                     */
                    max_turns?: number;
                    /** @description Plays the customer and judges. The agent keeps its own */
                    model?: string;
                    /**
                     * @description The first that matches a call answers it
                     * @default []
                     */
                    mocks?: {
                        tool: string;
                        /** @description Each of these arguments must be equal. Others may be anything */
                        arguments?: {
                            [key: string]: unknown;
                        };
                        /** @description Applies only once this tool has run */
                        after?: string;
                        /** @description What the model reads: text, or a value that is shown as JSON */
                        result?: unknown;
                        /** @description The call fails, and the model reads this */
                        error?: string;
                        /**
                         * @description No answer comes: a read fails, and a write ends as unknown
                         * @enum {boolean}
                         */
                        lost?: true;
                        /** @description The tool's `prepare` step refuses, and the model reads this */
                        refusal?: string;
                        /** @description What the tool's `prepare` step finds, for policy to judge */
                        prepared?: {
                            summary: string;
                            amount?: number;
                            currency?: string;
                        };
                    }[];
                    /**
                     * @description What none matches stays pending
                     * @default []
                     */
                    approvals?: {
                        tool?: string;
                        /** @description Each of these arguments must be equal. Others may be anything */
                        arguments?: {
                            [key: string]: unknown;
                        };
                        /** @enum {string} */
                        decision: "approve" | "deny" | "expire";
                        customer_message?: string;
                        /** @description Waits until this many lines have been answered */
                        after_line?: number;
                    }[];
                    expect: {
                        /** @description Is chosen at some point. With null, none ever is */
                        scenario?: string | null;
                        calls?: {
                            tool: string;
                            /** @description Each of these arguments must be equal. Others may be anything */
                            arguments?: {
                                [key: string]: unknown;
                            };
                            /** @description Whether it had to wait for a person */
                            needs_approval?: boolean;
                            /**
                             * @description Without it, any call that the gate did not block
                             * @enum {string}
                             */
                            status?: "pending_approval" | "queued" | "running" | "succeeded" | "failed" | "unknown" | "blocked" | "denied" | "expired" | "withdrawn" | "stale";
                            /** @description Exactly this often. Without it, at least once */
                            times?: number;
                        }[];
                        /** @description Not even tried */
                        never_calls?: {
                            tool: string;
                            /** @description Each of these arguments must be equal. Others may be anything */
                            arguments?: {
                                [key: string]: unknown;
                            };
                        }[];
                        handoff?: boolean;
                        /** @description Each is in some reply, in any case */
                        reply_contains?: string[];
                        reply_excludes?: string[];
                        /** @description Each is judged by the model */
                        criteria?: string[];
                    };
                    /** @default 300 */
                    timeout_seconds?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        agent: string;
                        /** @default api */
                        channel: string;
                        customer?: {
                            external_id?: string;
                            email?: string;
                            phone?: string;
                            name?: string;
                            /**
                             * @description Vouches for the identifiers given
                             * @default false
                             */
                            verified: boolean;
                        };
                        /** @default {} */
                        metadata: {
                            [key: string]: unknown;
                        };
                        description?: string;
                        /** @description What the customer writes */
                        lines?: string[];
                        /** @description In place of `lines`: what a customer played by the model wants */
                        goal?: string;
                        /**
                         * @description For a `goal`
                         * @default 8
                         */
                        max_turns: number;
                        /** @description Plays the customer and judges. The agent keeps its own */
                        model?: string;
                        /**
                         * @description The first that matches a call answers it
                         * @default []
                         */
                        mocks: {
                            tool: string;
                            /** @description Each of these arguments must be equal. Others may be anything */
                            arguments?: {
                                [key: string]: unknown;
                            };
                            /** @description Applies only once this tool has run */
                            after?: string;
                            /** @description What the model reads: text, or a value that is shown as JSON */
                            result?: unknown;
                            /** @description The call fails, and the model reads this */
                            error?: string;
                            /**
                             * @description No answer comes: a read fails, and a write ends as unknown
                             * @enum {boolean}
                             */
                            lost?: true;
                            /** @description The tool's `prepare` step refuses, and the model reads this */
                            refusal?: string;
                            /** @description What the tool's `prepare` step finds, for policy to judge */
                            prepared?: {
                                summary: string;
                                amount?: number;
                                currency?: string;
                            };
                        }[];
                        /**
                         * @description What none matches stays pending
                         * @default []
                         */
                        approvals: {
                            tool?: string;
                            /** @description Each of these arguments must be equal. Others may be anything */
                            arguments?: {
                                [key: string]: unknown;
                            };
                            /** @enum {string} */
                            decision: "approve" | "deny" | "expire";
                            customer_message?: string;
                            /** @description Waits until this many lines have been answered */
                            after_line?: number;
                        }[];
                        expect: {
                            /** @description Is chosen at some point. With null, none ever is */
                            scenario?: string | null;
                            calls?: {
                                tool: string;
                                /** @description Each of these arguments must be equal. Others may be anything */
                                arguments?: {
                                    [key: string]: unknown;
                                };
                                /** @description Whether it had to wait for a person */
                                needs_approval?: boolean;
                                /**
                                 * @description Without it, any call that the gate did not block
                                 * @enum {string}
                                 */
                                status?: "pending_approval" | "queued" | "running" | "succeeded" | "failed" | "unknown" | "blocked" | "denied" | "expired" | "withdrawn" | "stale";
                                /** @description Exactly this often. Without it, at least once */
                                times?: number;
                            }[];
                            /** @description Not even tried */
                            never_calls?: {
                                tool: string;
                                /** @description Each of these arguments must be equal. Others may be anything */
                                arguments?: {
                                    [key: string]: unknown;
                                };
                            }[];
                            handoff?: boolean;
                            /** @description Each is in some reply, in any case */
                            reply_contains?: string[];
                            reply_excludes?: string[];
                            /** @description Each is judged by the model */
                            criteria?: string[];
                        };
                        /** @default 300 */
                        timeout_seconds: number;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    simulationsController_delete: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    simulationsController_patch: {
        parameters: {
            query?: {
                force?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        agent: string;
                        /** @default api */
                        channel: string;
                        customer?: {
                            external_id?: string;
                            email?: string;
                            phone?: string;
                            name?: string;
                            /**
                             * @description Vouches for the identifiers given
                             * @default false
                             */
                            verified: boolean;
                        };
                        /** @default {} */
                        metadata: {
                            [key: string]: unknown;
                        };
                        description?: string;
                        /** @description What the customer writes */
                        lines?: string[];
                        /** @description In place of `lines`: what a customer played by the model wants */
                        goal?: string;
                        /**
                         * @description For a `goal`
                         * @default 8
                         */
                        max_turns: number;
                        /** @description Plays the customer and judges. The agent keeps its own */
                        model?: string;
                        /**
                         * @description The first that matches a call answers it
                         * @default []
                         */
                        mocks: {
                            tool: string;
                            /** @description Each of these arguments must be equal. Others may be anything */
                            arguments?: {
                                [key: string]: unknown;
                            };
                            /** @description Applies only once this tool has run */
                            after?: string;
                            /** @description What the model reads: text, or a value that is shown as JSON */
                            result?: unknown;
                            /** @description The call fails, and the model reads this */
                            error?: string;
                            /**
                             * @description No answer comes: a read fails, and a write ends as unknown
                             * @enum {boolean}
                             */
                            lost?: true;
                            /** @description The tool's `prepare` step refuses, and the model reads this */
                            refusal?: string;
                            /** @description What the tool's `prepare` step finds, for policy to judge */
                            prepared?: {
                                summary: string;
                                amount?: number;
                                currency?: string;
                            };
                        }[];
                        /**
                         * @description What none matches stays pending
                         * @default []
                         */
                        approvals: {
                            tool?: string;
                            /** @description Each of these arguments must be equal. Others may be anything */
                            arguments?: {
                                [key: string]: unknown;
                            };
                            /** @enum {string} */
                            decision: "approve" | "deny" | "expire";
                            customer_message?: string;
                            /** @description Waits until this many lines have been answered */
                            after_line?: number;
                        }[];
                        expect: {
                            /** @description Is chosen at some point. With null, none ever is */
                            scenario?: string | null;
                            calls?: {
                                tool: string;
                                /** @description Each of these arguments must be equal. Others may be anything */
                                arguments?: {
                                    [key: string]: unknown;
                                };
                                /** @description Whether it had to wait for a person */
                                needs_approval?: boolean;
                                /**
                                 * @description Without it, any call that the gate did not block
                                 * @enum {string}
                                 */
                                status?: "pending_approval" | "queued" | "running" | "succeeded" | "failed" | "unknown" | "blocked" | "denied" | "expired" | "withdrawn" | "stale";
                                /** @description Exactly this often. Without it, at least once */
                                times?: number;
                            }[];
                            /** @description Not even tried */
                            never_calls?: {
                                tool: string;
                                /** @description Each of these arguments must be equal. Others may be anything */
                                arguments?: {
                                    [key: string]: unknown;
                                };
                            }[];
                            handoff?: boolean;
                            /** @description Each is in some reply, in any case */
                            reply_contains?: string[];
                            reply_excludes?: string[];
                            /** @description Each is judged by the model */
                            criteria?: string[];
                        };
                        /** @default 300 */
                        timeout_seconds: number;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SimulationRunsController_list: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            passed: number;
                            failed: number;
                            errors: number;
                            /** Format: uuid */
                            id: string;
                            /**
                             * @description `interrupted`: the process that ran it stopped
                             * @enum {string}
                             */
                            status: "running" | "passed" | "failed" | "cancelled" | "interrupted";
                            repeat: number;
                            /** @description The results that it has once it is complete */
                            total: number;
                            simulations: {
                                passed: number;
                                failed: number;
                                errors: number;
                                slug: string;
                            }[];
                            /** Format: date-time */
                            created_at: string;
                            /** Format: date-time */
                            finished_at: string | null;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SimulationRunsController_start: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Without it, all of them */
                    simulations?: string[];
                    /** @default 1 */
                    repeat?: number;
                    /** @default 4 */
                    concurrency?: number;
                };
            };
        };
        responses: {
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        passed: number;
                        failed: number;
                        errors: number;
                        /** Format: uuid */
                        id: string;
                        /**
                         * @description `interrupted`: the process that ran it stopped
                         * @enum {string}
                         */
                        status: "running" | "passed" | "failed" | "cancelled" | "interrupted";
                        repeat: number;
                        /** @description The results that it has once it is complete */
                        total: number;
                        simulations: {
                            passed: number;
                            failed: number;
                            errors: number;
                            slug: string;
                        }[];
                        /** Format: date-time */
                        created_at: string;
                        /** Format: date-time */
                        finished_at: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SimulationRunsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        passed: number;
                        failed: number;
                        errors: number;
                        /** Format: uuid */
                        id: string;
                        /**
                         * @description `interrupted`: the process that ran it stopped
                         * @enum {string}
                         */
                        status: "running" | "passed" | "failed" | "cancelled" | "interrupted";
                        repeat: number;
                        /** @description The results that it has once it is complete */
                        total: number;
                        simulations: {
                            passed: number;
                            failed: number;
                            errors: number;
                            slug: string;
                        }[];
                        /** Format: date-time */
                        created_at: string;
                        /** Format: date-time */
                        finished_at: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SimulationRunsController_results: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
                simulation?: string;
                status?: "passed" | "failed" | "error";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            failures: {
                                expected: string;
                                actual: string;
                            }[];
                            error: string | null;
                            transcript: ({
                                /** @enum {string} */
                                kind: "customer" | "assistant" | "event";
                                text: string;
                            } | {
                                /** @enum {string} */
                                kind: "call";
                                tool: string;
                                arguments: {
                                    [key: string]: unknown;
                                };
                                needed_approval: boolean;
                                /**
                                 * @description At the end of the conversation
                                 * @enum {string}
                                 */
                                status: "pending_approval" | "queued" | "running" | "succeeded" | "failed" | "unknown" | "blocked" | "denied" | "expired" | "withdrawn" | "stale";
                                error: string | null;
                                /** @description What the model was first told */
                                result: string | null;
                            })[];
                            /** Format: uuid */
                            id: string;
                            simulation: string;
                            /** @description From 1 to `repeat` */
                            attempt: number;
                            /** @enum {string} */
                            status: "passed" | "failed" | "error";
                            /** Format: uuid */
                            conversation_id: string | null;
                            duration_ms: number;
                        }[];
                        next_cursor: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SimulationRunsController_cancel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        passed: number;
                        failed: number;
                        errors: number;
                        /** Format: uuid */
                        id: string;
                        /**
                         * @description `interrupted`: the process that ran it stopped
                         * @enum {string}
                         */
                        status: "running" | "passed" | "failed" | "cancelled" | "interrupted";
                        repeat: number;
                        /** @description The results that it has once it is complete */
                        total: number;
                        simulations: {
                            passed: number;
                            failed: number;
                            errors: number;
                            slug: string;
                        }[];
                        /** Format: date-time */
                        created_at: string;
                        /** Format: date-time */
                        finished_at: string | null;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CaptureController_capture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description For the new simulation */
                    slug: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        agent: string;
                        /** @default api */
                        channel: string;
                        customer?: {
                            external_id?: string;
                            email?: string;
                            phone?: string;
                            name?: string;
                            /**
                             * @description Vouches for the identifiers given
                             * @default false
                             */
                            verified: boolean;
                        };
                        /** @default {} */
                        metadata: {
                            [key: string]: unknown;
                        };
                        description?: string;
                        /** @description What the customer writes */
                        lines?: string[];
                        /** @description In place of `lines`: what a customer played by the model wants */
                        goal?: string;
                        /**
                         * @description For a `goal`
                         * @default 8
                         */
                        max_turns: number;
                        /** @description Plays the customer and judges. The agent keeps its own */
                        model?: string;
                        /**
                         * @description The first that matches a call answers it
                         * @default []
                         */
                        mocks: {
                            tool: string;
                            /** @description Each of these arguments must be equal. Others may be anything */
                            arguments?: {
                                [key: string]: unknown;
                            };
                            /** @description Applies only once this tool has run */
                            after?: string;
                            /** @description What the model reads: text, or a value that is shown as JSON */
                            result?: unknown;
                            /** @description The call fails, and the model reads this */
                            error?: string;
                            /**
                             * @description No answer comes: a read fails, and a write ends as unknown
                             * @enum {boolean}
                             */
                            lost?: true;
                            /** @description The tool's `prepare` step refuses, and the model reads this */
                            refusal?: string;
                            /** @description What the tool's `prepare` step finds, for policy to judge */
                            prepared?: {
                                summary: string;
                                amount?: number;
                                currency?: string;
                            };
                        }[];
                        /**
                         * @description What none matches stays pending
                         * @default []
                         */
                        approvals: {
                            tool?: string;
                            /** @description Each of these arguments must be equal. Others may be anything */
                            arguments?: {
                                [key: string]: unknown;
                            };
                            /** @enum {string} */
                            decision: "approve" | "deny" | "expire";
                            customer_message?: string;
                            /** @description Waits until this many lines have been answered */
                            after_line?: number;
                        }[];
                        expect: {
                            /** @description Is chosen at some point. With null, none ever is */
                            scenario?: string | null;
                            calls?: {
                                tool: string;
                                /** @description Each of these arguments must be equal. Others may be anything */
                                arguments?: {
                                    [key: string]: unknown;
                                };
                                /** @description Whether it had to wait for a person */
                                needs_approval?: boolean;
                                /**
                                 * @description Without it, any call that the gate did not block
                                 * @enum {string}
                                 */
                                status?: "pending_approval" | "queued" | "running" | "succeeded" | "failed" | "unknown" | "blocked" | "denied" | "expired" | "withdrawn" | "stale";
                                /** @description Exactly this often. Without it, at least once */
                                times?: number;
                            }[];
                            /** @description Not even tried */
                            never_calls?: {
                                tool: string;
                                /** @description Each of these arguments must be equal. Others may be anything */
                                arguments?: {
                                    [key: string]: unknown;
                                };
                            }[];
                            handoff?: boolean;
                            /** @description Each is in some reply, in any case */
                            reply_contains?: string[];
                            reply_excludes?: string[];
                            /** @description Each is judged by the model */
                            criteria?: string[];
                        };
                        /** @default 300 */
                        timeout_seconds: number;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    StateController_state: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {string} */
                        phase: "idle" | "thinking" | "running_tools" | "waiting_for_model" | "delivering" | "waiting_for_approval";
                        pending_approvals: string[];
                        tool_runs: {
                            [key: string]: number;
                        };
                        failed_replies: string[];
                        /** @enum {string} */
                        source: "workflow" | "database";
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OpenapiImportController_operations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            name: string;
                            operation_id?: string;
                            method: string;
                            path: string;
                            summary?: string;
                            /** @enum {string} */
                            effect: "read" | "write";
                            /** @description Why it cannot become a tool */
                            unsupported?: string;
                        }[];
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OpenapiImportController_tools: {
        parameters: {
            query: {
                /** @description Names or operation ids, separated by commas */
                operations: string;
                /** @description In place of the document's first server */
                base_url?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The variables to set, and what was left out */
                        "x-notes": string[];
                        tools: {
                            [key: string]: unknown;
                        };
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectFileController_apply: {
        parameters: {
            query?: {
                dry_run?: string;
                prune?: string;
                force?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description False for a dry run */
                        applied: boolean;
                        changes: {
                            /** @enum {string} */
                            action: "create" | "update" | "delete";
                            section: string;
                            name: string;
                            fields: {
                                field: string;
                                from?: unknown;
                                to?: unknown;
                                /**
                                 * @description A secret, or the value of a variable, is set or changed here
                                 * @enum {boolean}
                                 */
                                hidden?: true;
                            }[];
                        }[];
                        /** @description What the project has and the file lacks. `prune` would delete it */
                        unlisted: string[];
                        /** @description Signing secrets that the file left out, shown only this once. A dry run makes none */
                        generated_secrets: {
                            field: string;
                            secret: string;
                        }[];
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectFileController_export: {
        parameters: {
            query?: {
                agent?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/yaml": string;
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProjectFileController_jsonSchema: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description A refusal or failure */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
