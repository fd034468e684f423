import type { ReactNode } from 'react';
import type { Tool } from '../api/configuration.js';
import { TextField } from '../ui/fields.js';
import { parseJson } from '../ui/form.js';
import { inWords } from '../ui/format.js';

export interface Input {
  name: string;
  type?: string | string[];
  description?: string;
  required: boolean;
}

export function inputsOf({ input_schema }: Tool): Input[] {
  const { properties = {}, required = [] } = input_schema as {
    properties?: Record<string, Partial<Input>>;
    required?: string[];
  };
  return Object.entries(properties).map(([name, { type, description }]) => ({
    name,
    type,
    description,
    required: required.includes(name),
  }));
}

export const takesText = ({ type }: Input): boolean => [type].flat().includes('string');

/** A field for each of a tool's inputs. They are held by position, since a name may have a dot in it. */
export function ArgumentsFields({ inputs }: { inputs: Input[] }): ReactNode {
  return inputs.map((input, index) => (
    <TextField
      key={input.name}
      name={`arguments.${index}`}
      label={inWords(input.name)}
      description={input.description}
      required={input.required}
      placeholder={
        takesText(input) ? undefined : `${[input.type ?? 'value'].flat().join(' or ')}, as in JSON`
      }
    />
  ));
}

export function toArguments(inputs: Input[], texts: string[]): Record<string, unknown> {
  return Object.fromEntries(
    inputs.flatMap((input, index) => {
      const text = texts[index];
      return text ? [[input.name, takesText(input) ? text : parseJson(text, `arguments.${index}`)]] : [];
    }),
  );
}
