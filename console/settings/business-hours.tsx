import type { ReactNode } from 'react';
import type { Project } from '../api/configuration.js';
import { SelectField, TagsField, TextField } from '../ui/fields.js';
import { choices } from '../ui/format.js';
import { ListField } from '../ui/list-field.js';

const DAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;

interface Hours {
  shifts: { day: string; open: string; close: string }[];
  closed_dates: string[];
}

export function toHours({ business_hours }: Project): Hours {
  return {
    shifts: DAYS.flatMap((day) => business_hours?.weekly[day]?.map((shift) => ({ day, ...shift })) ?? []),
    closed_dates: business_hours?.closed_dates ?? [],
  };
}

/** A merge patch keeps what it does not name, so every day is named. */
export function toHoursPatch({ shifts, closed_dates }: Hours): object | null {
  if (shifts.length === 0) return null;
  const inOrder = shifts.toSorted((a, b) => a.open.localeCompare(b.open));
  const weekly = DAYS.map(
    (name) => [name, inOrder.flatMap(({ day, ...shift }) => (day === name ? shift : []))] as const,
  );
  return { weekly: Object.fromEntries(weekly), closed_dates };
}

export function HoursFields(): ReactNode {
  return (
    <>
      <ListField
        name="hours.shifts"
        label="Open"
        noun="period"
        blank={{ day: 'monday', open: '09:00', close: '17:00' }}
      >
        {(path) => (
          <>
            <SelectField name={`${path}.day`} label="Day" data={choices(DAYS)} />
            <TextField name={`${path}.open`} label="From" required />
            <TextField name={`${path}.close`} label="Until" required />
          </>
        )}
      </ListField>
      <TagsField
        name="hours.closed_dates"
        label="Closed on"
        description="Dates such as 2027-12-25. Press Enter after each."
      />
    </>
  );
}
