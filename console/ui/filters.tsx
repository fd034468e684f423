import { Group, NativeSelect, TextInput, type ComboboxItem } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { useEffect, useRef, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';

/** Filters live in the address, so a view can be shared and the back button returns to it. */
export function useFilters<Filters>(...names: (keyof Filters & string)[]): Filters {
  const [params] = useSearchParams();
  return Object.fromEntries([...params].filter(([name]) => names.some((each) => each === name))) as Filters;
}

export function useFilter(name: string): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  function set(value: string): void {
    // Another filter may have changed since this one was drawn.
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }
  return [params.get(name) ?? '', set];
}

export function FilterBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <Group align="end" gap="xs">
      {children}
    </Group>
  );
}

interface Props {
  name: string;
  label: string;
}

export function TextFilter({ name, ...props }: Props & { placeholder?: string; flex?: string }): ReactNode {
  const [value, set] = useFilter(name);
  const input = useRef<HTMLInputElement>(null);
  const setSoon = useDebouncedCallback(set, 300);
  // Follows a link or the back button, but never interrupts typing.
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  }, [value]);
  return (
    <TextInput
      type="search"
      flex="1 1 9rem"
      {...props}
      ref={input}
      defaultValue={value}
      onChange={({ target }) => setSoon(target.value.trim())}
    />
  );
}

/** `unset` names the choice that filters nothing. */
export function SelectFilter({
  name,
  label,
  data,
  unset = 'Any',
}: Props & { data: ComboboxItem[]; unset?: string }): ReactNode {
  const [value, set] = useFilter(name);
  return (
    <NativeSelect
      label={label}
      flex="0 1 11rem"
      data={[{ value: '', label: unset }, ...data]}
      value={value}
      onChange={({ target }) => set(target.value)}
    />
  );
}

/** Sets `from` and `to` to whole days, by the browser's clock. `to` is exclusive, so it holds the next midnight. */
export function PeriodFilters(): ReactNode {
  return (
    <>
      <DayFilter name="from" label="From" daysOn={0} />
      <DayFilter name="to" label="To" daysOn={1} />
    </>
  );
}

function shifted(time: string, days: number): Date {
  const date = new Date(time);
  date.setDate(date.getDate() + days);
  return date;
}

function DayFilter({ name, label, daysOn }: Props & { daysOn: number }): ReactNode {
  const [value, set] = useFilter(name);
  return (
    <TextInput
      type="date"
      label={label}
      flex="0 1 10rem"
      max="9998-12-31"
      // Swedish writes a date as this input wants it.
      defaultValue={value && shifted(value, -daysOn).toLocaleDateString('sv')}
      onChange={({ target }) =>
        set(
          target.value && target.validity.valid ? shifted(`${target.value}T00:00`, daysOn).toISOString() : '',
        )
      }
    />
  );
}
