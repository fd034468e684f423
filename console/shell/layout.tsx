import { AppShell, Burger, Container, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useEffect, type ReactNode } from 'react';
import { Route, Routes, useLocation } from 'react-router';
import { api } from '../api/client.js';
import icon from '../icon.svg';
import { ActionButton } from '../ui/action-button.js';
import { To } from '../ui/link.js';
import { Page } from '../ui/page.js';
import { Empty } from '../ui/states.js';
import { CrashGuard } from './crash-guard.js';
import { Navigation } from './navigation.js';
import { SECTIONS } from './sections.js';
import { become, useMay, useMe } from './session.js';

export function Layout(): ReactNode {
  const { project } = useMe();
  const may = useMay();
  const [opened, menu] = useDisclosure();
  const sections = SECTIONS.filter(({ needs }) => may(needs));
  const { pathname } = useLocation();
  useEffect(() => {
    scrollTo(0, 0);
  }, [pathname]);
  return (
    <AppShell
      transitionDuration={0}
      header={{ height: 56 }}
      navbar={{ width: 220, breakpoint: 'sm', collapsed: { mobile: !opened } }}
    >
      <AppShell.Header>
        <a className="skip-link" href="#main">
          Skip to the content
        </a>
        <Group h="100%" px="md" gap="sm" wrap="nowrap">
          <Burger
            opened={opened}
            onClick={menu.toggle}
            hiddenFrom="sm"
            size="sm"
            aria-label="Menu"
            aria-expanded={opened}
          />
          <img src={icon} alt="Countersign" width={26} />
          <Text fw={600} truncate flex={1}>
            {project.name}
          </Text>
          <ActionButton variant="subtle" call={() => api.DELETE('/v1/session')} onDone={() => become(null)}>
            Sign out
          </ActionButton>
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="xs" aria-label="Sections" display={{ base: opened ? 'flex' : 'none', sm: 'flex' }}>
        <Navigation sections={sections} onLeave={menu.close} />
      </AppShell.Navbar>
      <AppShell.Main id="main" tabIndex={-1}>
        <Container size="lg" py="lg" px={{ base: 'sm', sm: 'xl' }}>
          <CrashGuard key={pathname}>
            <Routes>
              {sections.map(({ path, Content }) => (
                <Route key={path} path={path ? `${path}/*` : '/'} element={<Content />} />
              ))}
              <Route path="*" element={<NotFound />} />
            </Routes>
          </CrashGuard>
        </Container>
      </AppShell.Main>
    </AppShell>
  );
}

function NotFound(): ReactNode {
  return (
    <Page title="Not available">
      <Empty>
        This page does not exist, or your role may not open it. <To page="/">Go to Approvals</To>
      </Empty>
    </Page>
  );
}
