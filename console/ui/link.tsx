import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function To({ page, children }: { page: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} to={page}>
      {children}
    </Anchor>
  );
}

export function Outside({ url, children }: { url: string; children: ReactNode }): ReactNode {
  return (
    <Anchor href={url} target="_blank" rel="noreferrer">
      {children}
    </Anchor>
  );
}
