import { Group, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Call } from '../api/client.js';
import { MINOR } from './action-button.js';
import { ConfirmButton } from './confirm.js';
import { DialogButton } from './dialog.js';
import { Empty, Loaded } from './states.js';
import { Rows, type Columns } from './table.js';

/** An editor changes `item`, or without one makes a new one, under a slug that is not `taken`. */
export interface EditorProps<Item> {
  item?: Item;
  taken: string[];
  onDone: () => void;
}

interface Props<Item> {
  noun: string;
  about: string;
  query: UseQueryResult<Item[]>;
  columns: Columns<Item>;
  mayEdit: boolean;
  Editor: (props: EditorProps<Item>) => ReactNode;
  remove: (params: { path: { slug: string }; query: { force: string } }) => Call<unknown>;
  actions?: (item: Item) => ReactNode;
}

/** One kind of configuration: its list, with an editor and deletion for those who may. */
export function Resources<Item extends { slug: string }>({
  noun,
  about,
  query,
  columns,
  mayEdit,
  Editor,
  remove,
  actions,
}: Props<Item>): ReactNode {
  const taken = query.data?.map(({ slug }) => slug) ?? [];
  const edits = (item: Item): ReactNode => (
    <>
      <DialogButton {...MINOR} wide label="Edit" title={`Edit ${item.slug}`} aria-label={`Edit ${item.slug}`}>
        {(close) => <Editor item={item} taken={[]} onDone={close} />}
      </DialogButton>
      <ConfirmButton
        label="Delete"
        name={item.slug}
        warning={`This ${noun} stops working at once, and cannot be brought back.`}
        call={(force) => remove({ path: { slug: item.slug }, query: { force: String(force) } })}
      />
    </>
  );
  return (
    <>
      <Group gap="xs">
        <Text size="sm" c="dimmed" flex="1 1 16rem">
          {about}
        </Text>
        {mayEdit && (
          <DialogButton wide label={`New ${noun}`} disabled={!query.data}>
            {(close) => <Editor taken={taken} onDone={close} />}
          </DialogButton>
        )}
      </Group>
      <Loaded query={query}>
        {(items) =>
          items.length === 0 ? (
            <Empty>
              There is no {noun} yet. {mayEdit ? `Choose “New ${noun}” to add one.` : 'An admin can add one.'}
            </Empty>
          ) : (
            <Rows
              rows={items}
              columns={columns}
              keyOf={({ slug }) => slug}
              actions={(item) => (
                <>
                  {actions?.(item)}
                  {mayEdit && edits(item)}
                </>
              )}
            />
          )
        }
      </Loaded>
    </>
  );
}
