import { useForm } from '@mantine/form';
import { randomId } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { api, bySlug, type Answer } from '../api/client.js';
import { AreaField, CheckField, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';

export function ArticleForm({
  article,
  onDone,
}: {
  article?: Answer<'/v1/knowledge/articles/{slug}'>;
  onDone: () => void;
}): ReactNode {
  const form = useForm({
    initialValues: {
      slug: randomId('article-'),
      title: '',
      body: '',
      ...article,
      approved: article?.status !== 'draft',
    },
  });
  return (
    <Form
      form={form}
      submit="Save article"
      call={({ slug, title, body, approved }) => {
        const request = {
          ...bySlug(slug),
          body: { title, body, status: approved ? 'approved' : 'draft' },
        } as const;
        return article
          ? api.PATCH('/v1/knowledge/articles/{slug}', request)
          : api.PUT('/v1/knowledge/articles/{slug}', request);
      }}
      done="Saved."
      onDone={onDone}
    >
      <TextField name="title" label="Title" required />
      <AreaField name="body" label="Text" minRows={8} required />
      <CheckField
        name="approved"
        label="Approved"
        description="Agents may then quote it to any customer, so check it for personal details."
      />
    </Form>
  );
}
