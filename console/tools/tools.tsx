import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, Route, Routes } from 'react-router';
import { Connections } from '../integrations/connections.js';
import { McpServers } from '../integrations/mcp-servers.js';
import { useMay } from '../shell/session.js';
import { Page } from '../ui/page.js';
import { TabbedViews } from '../ui/tabs.js';
import { History } from './history.js';
import { Statistics } from './statistics.js';
import { ToolList } from './tool-list.js';
import { NewToolPage, ToolPage } from './tool-page.js';

export function Tools(): ReactNode {
  const mayBuild = useMay()('PUT /v1/tools/{slug}');
  const index = (
    <Page
      title="Tools"
      about="What agents can look up and do, and the rules for each."
      actions={
        mayBuild && (
          <Button component={Link} to="/tools/new">
            New HTTP tool
          </Button>
        )
      }
    >
      <TabbedViews
        of={{
          'Your tools': <ToolList builtIn={false} />,
          'Built in': <ToolList builtIn />,
          Integrations: <Connections />,
          'MCP servers': <McpServers />,
          History: <History />,
          Statistics: <Statistics />,
        }}
      />
    </Page>
  );
  return (
    <Routes>
      <Route path="*" element={index} />
      {mayBuild && <Route path="new" element={<NewToolPage />} />}
      <Route path="open/:slug" element={<ToolPage />} />
    </Routes>
  );
}
