import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../api/client.js';
import { usePages } from '../api/queries.js';
import { useMay } from '../shell/session.js';
import { MINOR } from '../ui/action-button.js';
import { ConfirmButton } from '../ui/confirm.js';
import { DialogButton } from '../ui/dialog.js';
import { money } from '../ui/format.js';
import { Aside, PagedRows, type Columns } from '../ui/table.js';
import { bySku, ImportForm, ProductForm, type Product } from './product-forms.js';

const COLUMNS: Columns<Product> = {
  Product: ({ name, description }) => (
    <>
      {name}
      <Aside>{description}</Aside>
    </>
  ),
  SKU: ({ sku }) => sku,
  Price: ({ price, currency }) => money(price, currency),
  Available: ({ available, held }) => (
    <>
      {available?.toLocaleString() ?? 'Always'}
      {held > 0 && <Aside>{held} more held for unpaid orders</Aside>}
    </>
  ),
};

function edits(product: Product): ReactNode {
  const { sku, name } = product;
  return (
    <>
      <DialogButton {...MINOR} label="Edit" title={name} aria-label={`Edit ${name}`}>
        {(close) => <ProductForm product={product} onDone={close} />}
      </DialogButton>
      <ConfirmButton
        label="Delete"
        name={name}
        warning="Agents stop offering it at once."
        call={() => api.DELETE('/v1/products/{sku}', bySku(sku))}
      />
    </>
  );
}

export function Products(): ReactNode {
  const mayEdit = useMay()('PUT /v1/products/{sku}');
  const pages = usePages(['products'], (query) => api.GET('/v1/products', { params: { query } }));
  return (
    <>
      {mayEdit && (
        <Group justify="end" gap="xs">
          <DialogButton variant="default" label="Import CSV">
            {(close) => <ImportForm onDone={close} />}
          </DialogButton>
          <DialogButton label="New product">{(close) => <ProductForm onDone={close} />}</DialogButton>
        </Group>
      )}
      <PagedRows
        pages={pages}
        columns={COLUMNS}
        keyOf={({ sku }) => sku}
        actions={mayEdit ? edits : undefined}
        empty="No products yet. A manager can add one, or import a spreadsheet."
      />
    </>
  );
}
