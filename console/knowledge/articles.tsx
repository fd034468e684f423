import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, bySlug, type Item } from '../api/client.js';
import { useAnswer, usePages } from '../api/queries.js';
import { useMay } from '../shell/session.js';
import { MINOR } from '../ui/action-button.js';
import { ConfirmButton } from '../ui/confirm.js';
import { DialogButton } from '../ui/dialog.js';
import { To } from '../ui/link.js';
import { Loaded } from '../ui/states.js';
import { PagedRows, type Columns } from '../ui/table.js';
import { Time } from '../ui/time.js';
import { ArticleForm } from './article-form.js';

type Summary = Item<'/v1/knowledge/articles'>;

const COLUMNS: Columns<Summary> = {
  Title: ({ title }) => <span className="verbatim">{title}</span>,
  From: ({ file, conversation_id }) =>
    conversation_id ? <To page={`/conversations/${conversation_id}`}>A conversation</To> : file,
  Changed: ({ updated_at }) => <Time at={updated_at} />,
};

export function Articles({ status, empty }: { status: Summary['status']; empty: string }): ReactNode {
  const mayEdit = useMay()('PATCH /v1/knowledge/articles/{slug}');
  const pages = usePages(['articles', status], (page) =>
    api.GET('/v1/knowledge/articles', { params: { query: { status, ...page } } }),
  );
  return (
    <PagedRows
      pages={pages}
      columns={COLUMNS}
      keyOf={({ slug }) => slug}
      empty={empty}
      actions={({ slug, title }) => (
        <>
          <DialogButton
            {...MINOR}
            wide
            label={mayEdit && status === 'draft' ? 'Review' : 'Open'}
            title={title}
          >
            {(close) => <OpenArticle slug={slug} mayEdit={mayEdit} onDone={close} />}
          </DialogButton>
          {mayEdit && (
            <ConfirmButton
              label="Delete"
              name={title}
              warning="Agents stop finding it at once."
              call={() => api.DELETE('/v1/knowledge/articles/{slug}', bySlug(slug))}
            />
          )}
        </>
      )}
    />
  );
}

function OpenArticle({
  slug,
  mayEdit,
  onDone,
}: {
  slug: string;
  mayEdit: boolean;
  onDone: () => void;
}): ReactNode {
  const query = useAnswer(['article', slug], () => api.GET('/v1/knowledge/articles/{slug}', bySlug(slug)), {
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {(article) =>
        mayEdit ? (
          <ArticleForm article={article} onDone={onDone} />
        ) : (
          <Text className="verbatim">{article.body}</Text>
        )
      }
    </Loaded>
  );
}
