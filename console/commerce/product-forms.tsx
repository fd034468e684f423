import { Group } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, Refusal, type Call, type Item } from '../api/client.js';
import { AreaField, FileField, NumberField, SelectField, TextField } from '../ui/fields.js';
import { asFormData, Form, given } from '../ui/form.js';
import { count } from '../ui/format.js';

export type Product = Item<'/v1/products'>;

export const bySku = (sku: string): { params: { path: { sku: string } } } => ({ params: { path: { sku } } });

export function ProductForm({ product, onDone }: { product?: Product; onDone: () => void }): ReactNode {
  const form = useForm({
    initialValues: {
      sku: '',
      name: '',
      currency: '',
      ...product,
      description: product?.description ?? '',
      price: product?.price ?? '',
      stock: product?.stock ?? '',
    },
  });

  async function save({ sku, name, description, price, currency, stock }: typeof form.values): Call<Product> {
    const { data: current } = await api.GET('/v1/products/{sku}', bySku(sku));
    if (current && !product) throw Refusal.of('sku', 'belongs to another product');
    // Units may have been sold while the form was open.
    const units = current && !form.isDirty('stock') ? current.stock : stock === '' ? null : Number(stock);
    return api.PUT('/v1/products/{sku}', {
      ...bySku(sku),
      body: { name, description: given(description), price: Number(price), currency, stock: units },
    });
  }

  return (
    <Form form={form} submit="Save product" call={save} done="Saved." onDone={onDone}>
      {!product && <TextField name="sku" label="SKU" required />}
      <TextField name="name" label="Name" required />
      <AreaField name="description" label="Description" />
      <Group align="start" gap="xs" className="list-row">
        <NumberField name="price" label="Price" required />
        <TextField name="currency" label="Currency" placeholder="EUR" required />
      </Group>
      <NumberField
        name="stock"
        label="In stock"
        description="Leave it empty if it never runs out."
        allowDecimal={false}
      />
    </Form>
  );
}

const DECIMALS = [
  { value: '', label: 'As the file shows' },
  { value: 'point', label: '1,234.50' },
  { value: 'comma', label: '1.234,50' },
];

export function ImportForm({ onDone }: { onDone: () => void }): ReactNode {
  const form = useForm<{ file: File[]; currency: string; decimal: '' | 'point' | 'comma' }>({
    initialValues: { file: [], currency: '', decimal: '' },
  });
  return (
    <Form
      form={form}
      submit="Import"
      call={({ file, currency, decimal }) =>
        api.POST('/v1/products/import', {
          params: { query: { currency: given(currency), decimal: given(decimal) } },
          ...asFormData(file),
        })
      }
      onDone={onDone}
      done={({ imported, ignored_columns: ignored }) =>
        `Imported ${count(imported, 'product')}.${ignored.length > 0 ? ` Ignored columns: ${ignored.join(', ')}.` : ''}`
      }
    >
      <FileField
        name="file"
        label="File"
        description="With the columns sku, name and price. A known SKU is replaced."
        required
      />
      <TextField name="currency" label="Currency" description="For rows that name none." placeholder="EUR" />
      <SelectField name="decimal" label="Numbers are written" data={DECIMALS} />
    </Form>
  );
}
