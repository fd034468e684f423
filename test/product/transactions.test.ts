import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { Database } from '../../src/platform/database/database.js';
import { isTransient } from '../../src/platform/database/transient.js';
import { createDatabase } from '../support/product.js';

let db: Database;
const stored = async () => (await db.rows`SELECT n FROM numbers ORDER BY n`).map(({ n }) => n);

beforeAll(async () => {
  db = await Database.open((await createDatabase()).url, 'test');
  await db.run`CREATE TABLE numbers (n integer PRIMARY KEY, note jsonb)`;
});
beforeEach(() => db.run`TRUNCATE numbers`);
afterAll(() => db.onApplicationShutdown());

test('a statement that is not waited for is seen by the next, and commits before the follow-ups', async () => {
  let seenAfterwards;
  const seenWithin = await db.transaction(async (tx) => {
    tx.afterCommit(async () => void (seenAfterwards = await stored()));
    tx.beforeCommit(() => tx.send`INSERT INTO numbers VALUES (2)`);
    tx.send`INSERT INTO numbers VALUES (1)`;
    return { here: await tx.rows`SELECT n FROM numbers`, elsewhere: await stored() };
  });
  expect(seenWithin).toEqual({ here: [{ n: 1 }], elsewhere: [] });
  expect(seenAfterwards).toEqual([1, 2]);
});

test.each([
  ['is refused just before the commit', (tx) => tx.send`INSERT INTO numbers VALUES (1)`, /duplicate key/],
  [
    'is refused, and so spoils the next',
    async (tx) => {
      tx.send`INSERT INTO numbers VALUES (1)`;
      await tx.run`SELECT 1`;
    },
    /duplicate key/,
  ],
  ['cannot be encoded', (tx) => tx.send`INSERT INTO numbers VALUES (2, ${{ n: 1n }})`, /BigInt/],
])('nothing is stored, and the cause is named, when such a statement %s', async (_, spoil, cause) => {
  let followedUp = false;
  const failing = db.transaction(async (tx) => {
    tx.afterCommit(() => void (followedUp = true));
    tx.send`INSERT INTO numbers VALUES (1)`;
    await spoil(tx);
  });
  await expect(failing).rejects.toThrow(cause);
  expect([await stored(), followedUp]).toEqual([[], false]);

  await db.transaction(async (tx) => tx.send`INSERT INTO numbers VALUES (3)`);
  expect(await stored()).toEqual([3]);
});

test('a connection that is lost before the commit fails the transaction in a way that is tried again', async () => {
  const error = await db
    .transaction(async (tx) => {
      tx.send`INSERT INTO numbers VALUES (1)`;
      tx.send`SELECT pg_terminate_backend(pg_backend_pid())`;
    })
    .catch((thrown) => thrown);
  expect(error).toMatchObject({ message: expect.stringMatching(/terminat/) });
  expect(await stored()).toEqual([]);
  expect(isTransient(error)).toBe(true);
});
