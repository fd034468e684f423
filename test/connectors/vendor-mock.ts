import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import type { MockReply, MockRequest } from '../support/mock-endpoint.js';
import { CUSTOMER, type Fixture, type VendorRequest, type World } from './fixture.js';

export async function loadFixtures(): Promise<Fixture[]> {
  const fixtures = [];
  for (const name of readdirSync(resolve(import.meta.dirname, 'fixtures'))) {
    fixtures.push((await import(`./fixtures/${name.replace(/\.ts$/, '.js')}`)).default);
  }
  return fixtures;
}

/** Plays a vendor from its fixture, and keeps what passed. */
export class VendorMock {
  readonly exchanges: { request: VendorRequest; reply: MockReply }[] = [];
  /** Requests that the vendor does not have, or that lacked credentials. */
  readonly strays: string[] = [];
  readonly world: World;
  /** Answers in the fixture's place, when it returns anything. */
  override?: (request: VendorRequest) => MockReply | undefined;

  constructor(
    readonly fixture: Fixture,
    world: Partial<World> = {},
  ) {
    this.world = { owner: CUSTOMER, exists: true, paged: false, ...world };
  }

  get writes() {
    return this.exchanges.map(({ request }) => request).filter((request) => this.isWrite(request));
  }

  isWrite(request: VendorRequest) {
    return request.method !== 'GET' && !this.fixture.isRead?.(request);
  }

  answer = (received: MockRequest): MockReply => {
    const isForm = received.headers['content-type']?.includes('form-urlencoded');
    const request = {
      ...received,
      form: isForm ? Object.fromEntries(new URLSearchParams(received.body)) : {},
    };
    let reply = this.override?.(request);
    if (!reply && this.fixture.isAuthorized(request)) reply = this.fixture.serve(request, this.world);
    if (!reply) this.strays.push(`${request.method} ${request.path} ${request.body}`);
    this.exchanges.push({ request, reply: (reply ??= { status: 400 }) });
    return reply;
  };
}
