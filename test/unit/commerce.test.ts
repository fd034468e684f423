import { createHmac } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { SERVICES } from '../../src/bookings/service.resource.js';
import { localTime, placesLeft, slotsOn } from '../../src/bookings/slots.js';
import { readProducts } from '../../src/catalog/product-sheet.js';
import { isSigned } from '../../src/payments/checkout.js';

describe('a product sheet', () => {
  const read = (price: string, options: object) =>
    readProducts(Buffer.from(`Spring list\n\nSKU;Name;Price\nA;Desk;${price}`), options).products[0];

  test.each([
    ['1.234,50', { currency: 'EUR' }, 1234.5],
    ['1 234,5 €', { currency: 'EUR' }, 1234.5],
    ['$1,234.50', { currency: 'USD' }, 1234.5],
    ['$12', { currency: 'CAD' }, 12],
    ["CHF 1'200", {}, 1200],
    ['¥1,200', { currency: 'JPY' }, 1200],
    ['1.234', { currency: 'EUR', decimal: 'comma' }, 1234],
    ['0.125', { currency: 'KWD' }, 0.125],
  ])('reads the price %s', (text, options, price) => expect(read(text, options).price).toBe(price));

  test.each([
    ['1.234', { currency: 'EUR' }, /line 4: price "1.234" could be 1.234 or 1234/],
    ['$12', {}, /no currency/],
    ['$12', { currency: 'EUR' }, /marked "\$"/],
    ['12k', { currency: 'EUR' }, /marked "k"/],
    ['-5', { currency: 'EUR' }, /not a plain number/],
    ['12.5', { currency: 'JPY' }, /decimal places/],
    ['1\nA;Chair;2', { currency: 'EUR' }, /line 5: sku "A" is on line 4 too/],
  ])('refuses the price %j and says why', (text, options, why) =>
    expect(() => read(text, options)).toThrow(why),
  );
});

describe('slots', () => {
  const service = SERVICES.schema.parse({ name: 'Night tour', duration_minutes: 60, days_ahead: 400 });
  const paris = {
    timezone: 'Europe/Paris',
    business_hours: { weekly: { sunday: [{ open: '01:00', close: '04:00' }] }, closed_dates: [] },
  };
  const times = (date: string, now = '2030-01-01') =>
    slotsOn(date, paris, service, new Date(now)).map(({ start }) =>
      localTime(start, paris.timezone).slice(11),
    );

  test('follow the clocks when they change', () => {
    expect(times('2030-03-31')).toEqual(['01:00+01:00', '03:00+02:00']);
    expect(times('2030-10-27')).toEqual(['01:00+02:00', '02:00+02:00', '02:00+01:00', '03:00+01:00']);
  });

  test('are neither past, too far ahead nor on a closed day', () => {
    expect(times('2030-01-06', '2030-01-06T01:30Z')).toEqual(['03:00+01:00']);
    expect([...times('2031-06-01'), ...times('2030-01-07')]).toEqual([]);
  });

  test('count the guests who are there at the same time', () => {
    const span = (start: number, end: number, guests = 0) => ({
      start: new Date(start),
      end: new Date(end),
      guests,
    });
    expect(placesLeft(span(10, 20), 5, [span(5, 15, 3), span(15, 25, 3), span(20, 30, 2)])).toBe(2);
    expect(placesLeft(span(10, 20), 5, [span(5, 16, 3), span(15, 25, 2)])).toBe(0);
  });
});

test("a webhook's signature holds for its exact body, for five minutes, beside an older secret's", () => {
  const header = `t=1000,v1=00ff,v1=${createHmac('sha256', 'whsec_a').update('1000.{}').digest('hex')}`;
  const check = (body: string, seconds: number, given = header) =>
    isSigned(Buffer.from(body), given, 'whsec_a', seconds * 1000);
  expect(check('{}', 1300)).toBe(true);
  expect([check('{ }', 1000), check('{}', 1301), check('{}', 699), check('{}', 0, '')]).not.toContain(true);
});
