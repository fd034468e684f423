import { Badge, Box, NavLink, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { NavLink as RouterLink } from 'react-router';
import { useAnswer } from '../api/queries.js';
import { inWords } from '../ui/format.js';
import type { Section } from './sections.js';
import { useMe } from './session.js';

const MOST_COUNTED = 9;

export function Navigation({ sections, onLeave }: { sections: Section[]; onLeave: () => void }): ReactNode {
  const { name, role } = useMe();
  return (
    <>
      <Box flex={1} style={{ overflowY: 'auto' }}>
        {sections.map(({ path, label, Icon, waiting }) => (
          <NavLink
            key={path}
            component={RouterLink}
            to={`/${path}`}
            label={label}
            onClick={onLeave}
            bdrs="md"
            leftSection={<Icon size={18} aria-hidden />}
            rightSection={waiting && <Count name={label} call={waiting} />}
          />
        ))}
      </Box>
      <Box p="sm">
        <Text size="sm" fw={500} truncate>
          {name}
        </Text>
        <Text size="xs" c="dimmed">
          {inWords(role)}
        </Text>
      </Box>
    </>
  );
}

function Count({ name, call }: { name: string; call: NonNullable<Section['waiting']> }): ReactNode {
  const { data: page } = useAnswer(['waiting', name], () => call({ limit: MOST_COUNTED }), {
    refetchInterval: 10_000,
  });
  if (!page?.data.length) return null;
  return (
    <Badge size="sm">
      {page.data.length}
      {page.next_cursor && '+'}
    </Badge>
  );
}
