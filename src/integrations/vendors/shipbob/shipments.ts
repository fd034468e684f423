import { z } from 'zod';
import {
  addressSchema,
  collect,
  formatAddress,
  noneIfMissing,
  oneLine,
  path,
  refuse,
  requireOwner,
  requireSameCountry,
  VendorError,
  type Owner,
} from '../../kit/index.js';
import { read, write, type Api } from './account.js';

export interface Recipient {
  name?: string;
  email?: string | null;
  address?: Partial<Record<'address1' | 'address2' | 'city' | 'state' | 'zip_code' | 'country', string>>;
}

export interface Shipment {
  id: number;
  status: string;
  recipient?: Recipient;
  products?: { name?: string }[];
  tracking?: { carrier?: string; tracking_number?: string; tracking_url?: string } | null;
  estimated_fulfillment_date?: string | null;
  delivery_date?: string | null;
}

interface Tracking {
  shipment_id: number;
  status: string;
  eta?: string | null;
  history?: { timestamp: string; status: string; location?: string }[];
}

interface Return {
  id: number;
  original_shipment_id: number | null;
  status: string;
  tracking_number?: string | null;
  arrived_date?: string | null;
  completed_date?: string | null;
}

/** The address can no longer change once the parcel has left, or will never leave. */
const SETTLED = ['Completed', 'Cancelled'];

const byId = z.strictObject({ shipment_id: z.int().positive().describe('From find_orders or get_order') });

export function showShipment(shipment: Shipment): object {
  const { id, status, products, tracking, recipient: { name, address: to = {} } = {} } = shipment;
  return {
    id,
    // "Completed" would be read as delivered.
    status: status === 'Completed' ? 'LeftWarehouse' : status,
    items: products?.map((product) => product.name),
    ship_to: oneLine(name, to.address1, to.address2, to.city, to.state, to.zip_code, to.country),
    expected_to_ship_at: shipment.estimated_fulfillment_date,
    delivered_at: shipment.delivery_date,
    carrier: tracking?.carrier,
    tracking_number: tracking?.tracking_number,
    tracking_url: tracking?.tracking_url,
  };
}

async function owned(api: Api, owner: Owner, id: number): Promise<Shipment> {
  const shipment = await api.get<Shipment>(path`/shipment/${id}`);
  requireOwner(owner, shipment.recipient?.email);
  return shipment;
}

export const shipmentOperations = [
  read({
    name: 'track_shipment',
    title: 'Track shipment',
    description:
      "One shipment with its steps in the warehouse, and the carrier's status, estimate and scans.",
    input: byId,
    boundTo: ['email'],
    async run(api, { shipment_id: id }, customer) {
      const shipment = await owned(api, customer, id);
      const [timeline, trackings] = await Promise.all([
        api.get<{ log_type_text: string; timestamp: string }[]>(path`/shipment/${id}/timeline`),
        shipment.tracking?.tracking_number
          ? api.get<Tracking[]>('/shipments-tracking', { ShipmentIds: id }).catch(noneIfMissing)
          : [],
      ]);
      const tracking = trackings.find(({ shipment_id }) => shipment_id === id);
      return {
        ...showShipment(shipment),
        carrier_status: tracking?.status,
        expected_at: tracking?.eta,
        steps: timeline.map(({ timestamp, log_type_text }) => ({ at: timestamp, step: log_type_text })),
        scans: tracking?.history?.map(({ timestamp, status, location }) => ({
          at: timestamp,
          status,
          location,
        })),
      };
    },
  }),
  read({
    name: 'list_returns',
    title: 'List returns of a shipment',
    description:
      'The returns of one shipment, and whether each has arrived at the warehouse. It says nothing of refunds.',
    input: byId,
    boundTo: ['email'],
    async run(api, { shipment_id }, customer) {
      await owned(api, customer, shipment_id);
      const returns = await collect(20, async (page: number = 1) => {
        const { items, next } = await api.get<{ items: Return[]; next?: string | null }>('/return', {
          OriginalShipmentIds: shipment_id,
          Cursor: page,
        });
        return {
          items: items.filter((each) => each.original_shipment_id === shipment_id),
          next: next ? page + 1 : undefined,
        };
      });
      return returns.map(({ id, status, tracking_number, arrived_date, completed_date }) => ({
        id,
        status,
        tracking_number,
        arrived_at: arrived_date,
        completed_at: completed_date,
      }));
    },
  }),
  write({
    name: 'change_address',
    title: 'Change shipping address',
    description:
      'Changes where one shipment goes, if it has not left the warehouse. An order can have several.',
    input: byId.extend({ address: addressSchema }),
    boundTo: ['email'],
    async prepare(api, { shipment_id, address }, customer) {
      const { id, status, recipient } = await owned(api, customer, shipment_id);
      if (SETTLED.includes(status)) refuse('The shipment has left the warehouse, or is cancelled.');
      requireSameCountry(recipient?.address?.country, address);
      return { summary: `Send shipment ${id} to ${formatAddress(address)}`, plan: { id, address } };
    },
    async send(api, { id, address }) {
      const json = {
        recipient_name: `${address.first_name} ${address.last_name}`,
        company_name: address.company,
        street_address1: address.line1,
        street_address2: address.line2,
        city: address.city,
        state: address.region,
        zip_code: address.postal_code,
        country_code: address.country_code,
      };
      const { is_success, error } = await api.send<{
        is_success?: boolean;
        error?: { message?: string } | null;
      }>('PUT', path`/shipment/${id}:updateAddress`, { json });
      if (is_success === false) refuse(error?.message ?? '');
      if (!is_success) throw new VendorError('unclear');
      return { id, ship_to: formatAddress(address) };
    },
  }),
];
