import { expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { eventually } from '../support/eventually.js';
import { useProduct } from '../support/product.js';
import { recite } from '../support/scripted-model.js';

const product = useProduct({ COUNTERSIGN_IDLE_SECONDS: '0.3' });

test('a reply is pushed, signed with a secret that is shown once', async () => {
  const api = await product.project();
  const { secret } = await api.put('/v1/channels/app', {
    type: 'webhook',
    url: `${product.shop.url}/replies`,
  });
  product.model.respond(({ last }) => recite(last));
  const chat = await api.chat({ channel: 'app' });
  await chat.say('hi');
  await eventually(async () => expect((await chat.messages())[1].delivery).toBe('delivered'));
  const { body, headers } = product.shop.requests[0]!;
  expect(new Webhook(secret).verify(body, headers as Record<string, string>)).toMatchObject({
    data: { text: 'hi' },
  });
});
