import { Paper, Table, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Pages } from '../api/queries.js';
import { Paged } from './paged.js';

/** Each column's heading, and how to draw its cell. */
export type Columns<Row> = Record<string, (row: Row) => ReactNode>;

interface Props<Row> {
  columns: Columns<Row>;
  keyOf: (row: Row) => string | number;
  actions?: (row: Row) => ReactNode;
}

export function Rows<Row>({ rows, columns, keyOf, actions }: Props<Row> & { rows: Row[] }): ReactNode {
  return (
    <Paper style={{ overflowX: 'auto' }}>
      <Table className="rows" horizontalSpacing="md" verticalSpacing="sm">
        <Table.Thead>
          <Table.Tr>
            {Object.keys(columns).map((label) => (
              <Table.Th key={label} fw={500} c="dimmed">
                {label}
              </Table.Th>
            ))}
            {actions && (
              <Table.Th pos="relative">
                <VisuallyHidden>Actions</VisuallyHidden>
              </Table.Th>
            )}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={keyOf(row)}>
              {Object.entries(columns).map(([label, cell]) => (
                <Table.Td key={label} data-label={label}>
                  <div className="cell">{cell(row)}</div>
                </Table.Td>
              ))}
              {actions && (
                <Table.Td data-label="">
                  <div className="row-actions">{actions(row)}</div>
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}

export function PagedRows<Row>({
  pages,
  empty,
  ...table
}: Props<Row> & { pages: Pages<Row>; empty: ReactNode }): ReactNode {
  return (
    <Paged pages={pages} empty={empty}>
      {(rows) => <Rows rows={rows} {...table} />}
    </Paged>
  );
}

/** A cell's second line. */
export function Aside({ children }: { children: ReactNode }): ReactNode {
  return <div className="aside">{children}</div>;
}
