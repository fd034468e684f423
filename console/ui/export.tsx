import { Button } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { announceFailure } from '../api/actions.js';
import { readAll, type PageCall } from '../api/queries.js';

const MOST_ROWS = 10_000;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

interface Props<Row> {
  name: string;
  call: PageCall<Row>;
  /** Paths into a row, such as `customer.email`. */
  columns: string[];
}

/** Exports a list as it is filtered now. What a spreadsheet would run as a formula is marked as text. */
export function ExportButton<Row>({ name, call, columns }: Props<Row>): ReactNode {
  const { mutate, isPending } = useMutation({
    async mutationFn() {
      const [{ stringify }, rows] = await Promise.all([
        import('csv-stringify/browser/esm/sync'),
        readAll(call, MOST_ROWS),
      ]);
      const csv = stringify(rows, {
        columns,
        header: true,
        bom: true,
        quoted_string: true,
        escape_formulas: true,
      });
      download(`${name}.csv`, new Blob([csv], { type: 'text/csv' }));
      if (rows.length < MOST_ROWS) return;
      const message = `An export stops at ${MOST_ROWS.toLocaleString()} rows. Narrow the filters to get the rest.`;
      notifications.show({ color: 'yellow', message, autoClose: false });
    },
    onError: announceFailure,
  });
  return (
    <Button variant="default" loading={isPending} onClick={() => mutate()}>
      Export CSV
    </Button>
  );
}
