import { expect, test } from '@jest/globals';
import { afterOpenTime, businessHoursSchema } from '../../src/configuration/business-hours.js';

const office = [{ open: '09:00', close: '17:00' }];
const allDay = [{ open: '00:00', close: '24:00' }];

function deadline(weekly: object, from: string, hours: number, closed_dates: string[] = []) {
  const business_hours = businessHoursSchema.parse({ weekly, closed_dates });
  return afterOpenTime({ timezone: 'Europe/Paris', business_hours }, new Date(from), hours * 3_600_000);
}

test('a weekend does not count, and Monday opens by the new clock', () => {
  expect(deadline({ friday: office, monday: office }, '2027-03-26T16:00+01:00', 3)).toEqual(
    new Date('2027-03-29T11:00+02:00'),
  );
});

test('closed dates and breaks do not count', () => {
  const split = [
    { open: '09:00', close: '12:00' },
    { open: '14:00', close: '17:00' },
  ];
  expect(deadline({ monday: split }, '2027-01-02T10:00Z', 4, ['2027-01-04'])).toEqual(
    new Date('2027-01-11T15:00+01:00'),
  );
});

test('the days on which clocks change have 23 and 25 hours', () => {
  expect(deadline({ sunday: allDay }, '2027-03-27T12:00Z', 24)).toEqual(new Date('2027-04-04T01:00+02:00'));
  expect(deadline({ sunday: allDay }, '2027-10-30T12:00Z', 25)).toEqual(new Date('2027-11-01T00:00+01:00'));
});

test('counting ends after a year, however few hours are open', () => {
  expect(deadline({ monday: office }, '2027-01-01T00:00Z', 2000)).toEqual(new Date('2028-01-02T00:00Z'));
});

test('a project without business hours is always open', () => {
  expect(afterOpenTime({ timezone: 'UTC' }, new Date(0), 5000)).toEqual(new Date(5000));
});

test.each([
  {},
  { monday: [] },
  { mon: office },
  { monday: [...office, ...office] },
  { monday: [{ open: '22:00', close: '06:00' }] },
])('refuses the week %j', (weekly) => {
  expect(businessHoursSchema.safeParse({ weekly }).success).toBe(false);
});
