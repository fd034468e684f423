import { useForm, type UseFormReturnType } from '@mantine/form';
import { useEffect, useEffectEvent } from 'react';

/** The top-level fields that were edited. A PATCH of these leaves defaults, and colleagues' changes, alone. */
export function changesIn<Values extends object>(form: UseFormReturnType<Values>): Partial<Values> {
  const before = new Map(Object.entries(form.getInitialValues()));
  const changed = Object.entries(form.getValues()).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(before.get(name)),
  );
  return Object.fromEntries(changed) as Partial<Values>;
}

/** A form over `saved`, which may have come from the cache. When newer values arrive, the untouched fields take them. */
export function usePatchForm<Values extends Record<string, unknown>>(
  saved: Values,
): UseFormReturnType<Values> {
  const form = useForm({ initialValues: saved });
  const follow = useEffectEvent(() => {
    const edits = changesIn(form);
    form.setInitialValues(saved);
    // Setting values alone would keep a field that has since been removed.
    form.reset();
    form.setValues(edits);
  });
  const version = JSON.stringify(saved);
  useEffect(() => follow(), [version]);
  return form;
}
