import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api } from '../api/client.js';
import { CheckField, FileField } from '../ui/fields.js';
import { asFormData, Form } from '../ui/form.js';
import { count } from '../ui/format.js';

export function UploadForm({ onDone }: { onDone: () => void }): ReactNode {
  const form = useForm({ initialValues: { files: [] as File[], asDrafts: false } });
  return (
    <Form
      form={form}
      submit="Upload"
      call={({ files, asDrafts }) =>
        api.POST('/v1/knowledge/import', {
          params: { query: { status: asDrafts ? 'draft' : 'approved' } },
          ...asFormData(files),
        })
      }
      onDone={onDone}
      done={({ data }) => `Imported ${count(data.flatMap(({ articles }) => articles).length, 'article')}.`}
    >
      <FileField
        name="files"
        label="Files"
        multiple
        required
        description="Markdown, text, HTML, PDF, Word or CSV, 20 MB in all. A file with the same name replaces its earlier articles."
      />
      <CheckField name="asDrafts" label="Review them as drafts first" />
    </Form>
  );
}
