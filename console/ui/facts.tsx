import { Code } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { asText, inWords } from './format.js';

type Fact = [label: string, value: ReactNode];

/** Labelled values. Those that are missing are left out. */
export function Facts({ of }: { of: Record<string, ReactNode> | Fact[] }): ReactNode {
  const facts = Array.isArray(of) ? of : Object.entries(of);
  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => value !== null && value !== undefined && value !== false)
        .map(([label, value], index) => (
          <Fragment key={index}>
            <dt className="verbatim">{label}</dt>
            <dd className="verbatim">{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

/** Every field of some JSON, such as a call's arguments. */
export function Values({ of }: { of: object }): ReactNode {
  return <Facts of={Object.entries(of).map(([name, value]): Fact => [inWords(name), asText(value)])} />;
}

export function Raw({ value }: { value: unknown }): ReactNode {
  return (
    <Code block className="verbatim">
      {asText(value)}
    </Code>
  );
}
