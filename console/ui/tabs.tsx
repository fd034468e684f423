import { Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';

/** Tabs by their labels, with the open one kept in the address. One whose content is `false` is left out. */
export function TabbedViews({ of }: { of: Record<string, ReactNode> }): ReactNode {
  const [params, setParams] = useSearchParams();
  const tabs = Object.entries(of)
    .filter(([, content]) => content !== false)
    .map(([label, content]) => ({ label, content, value: label.toLowerCase().replaceAll(' ', '-') }));
  const open = tabs.find(({ value }) => value === params.get('tab')) ?? tabs[0];
  return (
    <Tabs value={open?.value} onChange={(tab) => setParams({ tab: tab ?? '' })} keepMounted={false}>
      <Tabs.List mb="md">
        {tabs.map(({ label, value }) => (
          <Tabs.Tab key={value} value={value}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {tabs.map(({ value, content }) => (
        <Tabs.Panel key={value} value={value}>
          <Stack>{content}</Stack>
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
