import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Settings, SettingsError } from '../settings.js';

/** An encrypted JSON value: format byte, key id length, key id, nonce, tag, ciphertext. */
export type Sealed<T> = Buffer & { readonly holds?: T };

const ALGORITHM = 'aes-256-gcm';
const FORMAT = 1;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export class MissingKeyError extends SettingsError {
  constructor(keyId: string) {
    super(`COUNTERSIGN_ENCRYPTION_KEYS: stored data needs the key "${keyId}", which is not in the list`);
  }
}

/** Encrypts with the first configured key and decrypts with any, which is what makes rotation possible. */
@Injectable()
export class Cipher {
  /** The current key's id. */
  readonly keyId: string;
  readonly keyIds: string[];
  /** The bytes that start every value sealed with the current key. */
  private readonly header: Buffer;
  private readonly currentKey: Buffer;
  private readonly keys: Map<string, Buffer>;

  constructor(settings: Settings) {
    const keys = settings.env.COUNTERSIGN_ENCRYPTION_KEYS.map(parseKey);
    this.keys = new Map(keys);
    if (!keys[0] || this.keys.size < keys.length) {
      throw new SettingsError('COUNTERSIGN_ENCRYPTION_KEYS: needs at least one key, each with its own id');
    }
    const [id, key] = keys[0];
    this.keyId = id;
    this.keyIds = [...this.keys.keys()];
    this.currentKey = key;
    this.header = Buffer.concat([Buffer.from([FORMAT, id.length]), Buffer.from(id)]);
  }

  /** Going through JSON keeps any string whole, NUL and lone surrogates included. */
  seal<T>(value: T): Sealed<T> {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(ALGORITHM, this.currentKey, nonce);
    const body = [cipher.update(JSON.stringify(value)), cipher.final()];
    return Buffer.concat([this.header, nonce, cipher.getAuthTag(), ...body]);
  }

  open<T>(sealed: Sealed<T>): T {
    const nonceAt = 2 + sealed.readUInt8(1);
    const tagAt = nonceAt + NONCE_BYTES;
    const bodyAt = tagAt + TAG_BYTES;
    const keyId = sealed.toString('latin1', 2, nonceAt);
    const key = this.keys.get(keyId);
    if (!key) throw new MissingKeyError(keyId);

    const decipher = createDecipheriv(ALGORITHM, key, sealed.subarray(nonceAt, tagAt), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAuthTag(sealed.subarray(tagAt, bodyAt));
    return JSON.parse(
      Buffer.concat([decipher.update(sealed.subarray(bodyAt)), decipher.final()]).toString(),
    ) as T;
  }
}

function parseKey(entry: string): [id: string, key: Buffer] {
  const [, id, encoded] = /^([\w-]{1,32}):(.+)$/.exec(entry) ?? [];
  const key = Buffer.from(encoded ?? '', 'base64');
  if (!id || key.length !== 32) {
    throw new SettingsError(
      'COUNTERSIGN_ENCRYPTION_KEYS: each key is "id:" and 32 bytes in base64, as in "1:$(openssl rand -base64 32)"',
    );
  }
  return [id, key];
}
