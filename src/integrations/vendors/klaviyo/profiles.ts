import { z } from 'zod';
import {
  collect,
  isOwner,
  notFound,
  operationsFor,
  path,
  quoted,
  secret,
  toE164,
  type Owner,
  type VendorApi,
} from '../../kit/index.js';

export const credentials = z.strictObject({
  private_key: secret(
    'A private key from Settings > API keys, with full access to profiles, lists and subscriptions, and read access to segments, events and metrics',
  ),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

export const JSON_API = 'application/vnd.api+json';

export interface Resource<Attributes> {
  id: string;
  attributes: Attributes;
}

export type Profile = Resource<{
  email?: string | null;
  phone_number?: string | null;
  first_name?: string | null;
  last_name?: string | null;
  location?: { city?: string | null; region?: string | null; country?: string | null } | null;
  subscriptions?: {
    email?: {
      marketing?: {
        consent: string;
        can_receive_email_marketing: boolean;
        suppression?: { reason: string }[] | null;
      } | null;
    } | null;
    sms?: { marketing?: { consent: string; can_receive_sms_marketing: boolean } | null } | null;
  } | null;
}>;

/** Only the cursor is taken from a link, so that the key never follows one to another host. */
async function list<Item>(
  api: Api,
  route: string,
  query: object,
  wanted: number,
  keep: (item: Item) => boolean = () => true,
): Promise<Item[]> {
  return collect(wanted, async (cursor: string | undefined) => {
    const { data, links } = await api.get<{ data: Item[]; links?: { next?: string | null } }>(route, {
      ...query,
      page: { cursor },
    });
    return {
      items: data.filter(keep),
      next: links?.next ? new URL(links.next).searchParams.get('page[cursor]') : null,
    };
  });
}

async function findProfile(
  api: Api,
  field: string,
  value: string,
  isTheirs: (profile: Profile) => boolean,
): Promise<Profile> {
  const query = {
    filter: `equals(${field},${quoted(value)})`,
    'additional-fields': { profile: 'subscriptions' },
  };
  const [profile] = await list(api, '/profiles', query, 1, isTheirs);
  return profile ?? notFound();
}

export async function profileByEmail(api: Api, owner: Owner): Promise<Profile> {
  return findProfile(api, 'email', owner.email, ({ attributes }) => isOwner(owner, attributes.email));
}

export async function profileByPhone(api: Api, owner: Owner<'phone'>): Promise<Profile> {
  const phone = toE164(owner.phone);
  return findProfile(api, 'phone_number', phone, ({ attributes }) => attributes.phone_number === phone);
}

export interface Group {
  id: string;
  name: string;
}

export async function groups(api: Api, route: string, type: 'list' | 'segment'): Promise<Group[]> {
  const found = await list<Resource<{ name: string }>>(api, route, { fields: { [type]: 'name' } }, 100);
  return found.map(({ id, attributes }) => ({ id, name: attributes.name }));
}

export async function groupsOf(api: Api, owner: Owner, type: 'list' | 'segment'): Promise<Group[]> {
  const { id } = await profileByEmail(api, owner);
  return groups(api, path`/profiles/${id}/${type}s`, type);
}

/** The business's custom properties are left out, since they can hold anything. */
export function show({ attributes }: Profile): object {
  const { first_name, last_name, location, subscriptions } = attributes;
  const email = subscriptions?.email?.marketing;
  const sms = subscriptions?.sms?.marketing;
  return {
    first_name,
    last_name,
    location: location && { city: location.city, region: location.region, country: location.country },
    marketing_emails: email && { consent: email.consent, can_receive: email.can_receive_email_marketing },
    marketing_texts: sms && { consent: sms.consent, can_receive: sms.can_receive_sms_marketing },
  };
}
