import {
  Checkbox,
  MultiSelect,
  NativeSelect,
  TagsInput,
  NumberInput,
  Textarea,
  TextInput,
  type CheckboxProps,
  type MultiSelectProps,
  type NativeSelectProps,
  type TagsInputProps,
  type NumberInputProps,
  type TextareaProps,
  type TextInputProps,
} from '@mantine/core';
import type { ReactNode } from 'react';
import { useEnclosingForm } from './form.js';

/** `name` is the value's path in the enclosing `Form`. */
type Named<Props> = Props & { name: string; label: ReactNode };

export function TextField({ name, ...props }: Named<TextInputProps>): ReactNode {
  return <TextInput {...useEnclosingForm().getInputProps(name)} {...props} />;
}

export function SecretField(props: Named<TextInputProps>): ReactNode {
  return <TextField type="password" autoComplete="new-password" {...props} />;
}

export function AreaField({ name, ...props }: Named<TextareaProps>): ReactNode {
  return (
    <Textarea autosize minRows={2} maxRows={18} {...useEnclosingForm().getInputProps(name)} {...props} />
  );
}

export function NumberField({ name, ...props }: Named<NumberInputProps>): ReactNode {
  return (
    <NumberInput hideControls allowNegative={false} {...useEnclosingForm().getInputProps(name)} {...props} />
  );
}

export function SelectField({ name, data = [], ...props }: Named<NativeSelectProps>): ReactNode {
  const options = props.required ? [{ value: '', label: 'Choose…' }, ...data] : data;
  return <NativeSelect {...useEnclosingForm().getInputProps(name)} data={options} {...props} />;
}

export function CheckField({ name, ...props }: Named<CheckboxProps>): ReactNode {
  return <Checkbox {...useEnclosingForm().getInputProps(name, { type: 'checkbox' })} {...props} />;
}

export function ManyField({ name, ...props }: Named<MultiSelectProps>): ReactNode {
  return <MultiSelect searchable hidePickedOptions {...useEnclosingForm().getInputProps(name)} {...props} />;
}

export function TagsField({ name, ...props }: Named<TagsInputProps>): ReactNode {
  return <TagsInput {...useEnclosingForm().getInputProps(name)} {...props} />;
}

export function FileField({ name, ...props }: Named<TextInputProps>): ReactNode {
  const form = useEnclosingForm();
  return (
    <TextInput
      type="file"
      variant="unstyled"
      onChange={({ target }) => form.setFieldValue(name, Array.from(target.files ?? []))}
      {...props}
    />
  );
}
