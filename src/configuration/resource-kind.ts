import type { z } from 'zod';

/** A field that holds the slug of another resource. */
export interface Link {
  field: string;
  /** The `name` of that resource's kind. */
  kind: string;
  slug: string | undefined;
}

/** One kind of configuration, such as agents. Storage, caching, audit and routes follow from this declaration. */
export interface ResourceKind<Value extends object = object> {
  /** Plural, as in the route. */
  name: string;
  noun: string;
  /**
   * Stored values are parsed again when they are loaded, which fills in new defaults. So a released schema may
   * only loosen: a stricter rule belongs in `Configuration.onChange`, which runs on save.
   */
  schema: z.ZodType<Value>;
  /** Resources that every project has. Deleting one puts it back as it was. */
  presets?: Record<string, unknown>;
  /** Fields that `Resources.onShow` adds. A client may send them back, and they are ignored. */
  computed?: z.ZodRawShape;
  /** The top-level fields that a `manager` key may PATCH. Their values are recorded in the audit trail. */
  policyFields?: string[];
  /** The resources that it names. A project file cannot prune one of them. */
  links?(value: Value): Link[];
  /** The value as the API shows it. */
  hideSecrets?(value: Value): object;
  /** Restores the secrets that a client could not read and so did not send back. */
  keepSecrets?(next: Value, previous: Value): Value;
  /** A merge patch with new secrets for those still missing. The answer to this one save shows them. */
  generateSecrets?(value: Value): object | undefined;
}
