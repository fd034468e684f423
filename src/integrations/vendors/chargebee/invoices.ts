import { z } from 'zod';
import {
  formatMoney,
  fromMinorUnits,
  fromUnixSeconds,
  money,
  path,
  refuse,
  toMinorUnits,
  VendorError,
  type Owner,
} from '../../kit/index.js';
import {
  customersOf,
  KEY_LIFETIME_SECONDS,
  list,
  read,
  requireCustomer,
  withKey,
  write,
  type Api,
} from './account.js';

interface Invoice {
  id: string;
  customer_id: string;
  subscription_id?: string;
  status: string;
  date: number;
  currency_code: string;
  total: number;
  amount_paid: number;
  amount_due: number;
}

const byId = z.strictObject({ invoice_id: z.string().min(1).describe('From list_invoices') });

/** The currencies without a subunit in ISO 4217. Chargebee counts every other in hundredths, dinars and rupiah too. */
const ZERO_DECIMAL = new Set('BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF'.split(' '));
const decimals = (currency: string): number => (ZERO_DECIMAL.has(currency) ? 0 : 2);

function formatUnits(units: number, { currency_code }: Invoice): string {
  return formatMoney(fromMinorUnits(units, currency_code, decimals(currency_code)));
}

function show(invoice: Invoice): object {
  const { id, status, subscription_id, date, total, amount_paid, amount_due } = invoice;
  return {
    id,
    status,
    subscription_id,
    date: fromUnixSeconds(date),
    total: formatUnits(total, invoice),
    paid: formatUnits(amount_paid, invoice),
    due: formatUnits(amount_due, invoice),
  };
}

async function owned(api: Api, owner: Owner, id: string): Promise<Invoice> {
  const { invoice } = await api.get<{ invoice: Invoice }>(path`/invoices/${id}`);
  await requireCustomer(api, owner, invoice.customer_id);
  return invoice;
}

export const invoiceOperations = [
  read({
    name: 'list_invoices',
    title: 'List invoices',
    description: "The customer's latest invoices, with what was paid and what is due.",
    input: z.strictObject({}),
    boundTo: ['email'],
    async run(api, _, customer) {
      const pages = (await customersOf(api, customer)).map(async ({ id }) => {
        const found = await list<{ invoice: Invoice }>(api, '/invoices', {
          customer_id: { is: id },
          sort_by: { desc: 'date' },
        });
        return found.filter(({ invoice }) => invoice.customer_id === id);
      });
      return (await Promise.all(pages)).flat().map(({ invoice }) => show(invoice));
    },
  }),
  read({
    name: 'get_invoice',
    title: 'Get invoice',
    description: 'One invoice, with a short-lived link to its PDF.',
    input: byId,
    boundTo: ['email'],
    async run(api, { invoice_id }, customer) {
      const invoice = await owned(api, customer, invoice_id);
      const { download } = await api.post<{ download: { download_url: string; valid_till: number } }>(
        path`/invoices/${invoice.id}/pdf`,
      );
      return {
        ...show(invoice),
        pdf_url: download.download_url,
        pdf_valid_until: fromUnixSeconds(download.valid_till),
      };
    },
  }),
  write({
    name: 'refund_invoice',
    title: 'Refund invoice',
    description: 'Refunds part or all of a paid invoice to the original payment method.',
    input: byId.extend({ amount: z.number().positive().describe("In the invoice's currency, such as 12.5") }),
    boundTo: ['email'],
    keyLifetimeSeconds: KEY_LIFETIME_SECONDS,
    async prepare(api, { invoice_id, amount }, customer) {
      const invoice = await owned(api, customer, invoice_id);
      const { id, currency_code, amount_paid } = invoice;
      const refund = money(amount, currency_code);
      const units = toMinorUnits(refund, decimals(currency_code));
      if (units > amount_paid) refuse(`Only ${formatUnits(amount_paid, invoice)} was paid.`);
      return {
        summary: `Refund ${formatMoney(refund)} of invoice ${id}`,
        money: refund,
        plan: { id, units, refund },
      };
    },
    async send(api, { id, units, refund }, key) {
      // Without an amount, Chargebee would refund everything.
      const { transaction } = await api.post<{ transaction: { status: string } }>(
        path`/invoices/${id}/refund`,
        { form: { refund_amount: units }, headers: withKey(key) },
      );
      const { status } = transaction;
      if (['failure', 'late_failure', 'voided'].includes(status)) refuse(`The gateway reports: ${status}.`);
      if (status !== 'success' && status !== 'in_progress')
        throw new VendorError('unclear', `The gateway reports: ${status}.`);
      return { invoice_id: id, refunded: formatMoney(refund), status };
    },
  }),
];
