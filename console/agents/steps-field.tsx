import { Combobox, Text, Textarea, useCombobox } from '@mantine/core';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTools } from '../api/configuration.js';
import { useEnclosingForm } from '../ui/form.js';

/** An `@` that starts a word, and what has been typed after it. */
const OPEN_MENTION = /(?<=^|[\s(])@([\w-]*)$/;
const MOST_SUGGESTED = 8;

/** A text area that completes `@` with the project's tools. */
export function StepsField({ name }: { name: string }): ReactNode {
  const form = useEnclosingForm();
  const area = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<string>();
  const tools = useTools().data ?? [];
  const matches = tools
    .filter(
      ({ slug, title, policy }) =>
        typed !== undefined &&
        policy.enabled &&
        `${slug} ${title.toLowerCase()}`.includes(typed.toLowerCase()),
    )
    .sort((a, b) => Number(a.type === 'builtin') - Number(b.type === 'builtin'))
    .slice(0, MOST_SUGGESTED);
  const [place, setPlace] = useState(0);
  const chosen = matches[place % matches.length];
  const combobox = useCombobox({ opened: Boolean(chosen) });

  function follow({ value, selectionStart }: HTMLTextAreaElement): void {
    form.setFieldValue(name, value);
    setTyped(OPEN_MENTION.exec(value.slice(0, selectionStart))?.[1]);
    setPlace(0);
  }

  function complete(slug: string): void {
    if (!area.current) return;
    const caret = area.current.selectionStart;
    area.current.setRangeText(`${slug} `, caret - (typed?.length ?? 0), caret, 'end');
    follow(area.current);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!chosen) return;
    if (event.key === 'ArrowDown') setPlace(place + 1);
    else if (event.key === 'ArrowUp') setPlace(place + matches.length - 1);
    else if (event.key === 'Enter' || event.key === 'Tab') complete(chosen.slug);
    else {
      // The key may move the caret away. If it types, the list opens again.
      setTyped(undefined);
      return;
    }
    event.preventDefault();
  }

  return (
    <Combobox store={combobox} onOptionSubmit={complete} withinPortal={false} keepMounted={false}>
      <Combobox.DropdownTarget>
        <Textarea
          {...form.getInputProps(name)}
          ref={area}
          label="Steps"
          description="Type @ to give the agent a tool for this scenario."
          autosize
          minRows={6}
          required
          aria-autocomplete="list"
          aria-controls={chosen && 'mentions'}
          aria-activedescendant={chosen && `mention-${chosen.slug}`}
          onChange={({ target }) => follow(target)}
          onKeyDown={onKeyDown}
          onClick={() => setTyped(undefined)}
          onBlur={() => setTyped(undefined)}
          data-mantine-stop-propagation={chosen && true}
        />
      </Combobox.DropdownTarget>
      <Combobox.Dropdown>
        <Combobox.Options id="mentions" aria-label="Tools">
          {matches.map(({ slug, title }) => (
            <Combobox.Option
              key={slug}
              id={`mention-${slug}`}
              value={slug}
              selected={slug === chosen?.slug}
              aria-selected={slug === chosen?.slug}
            >
              @{slug}{' '}
              <Text span size="xs" ml="xs">
                {title}
              </Text>
            </Combobox.Option>
          ))}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
