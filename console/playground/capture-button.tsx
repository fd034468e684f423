import { Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, byId } from '../api/client.js';
import { useMay } from '../shell/session.js';
import { DialogButton } from '../ui/dialog.js';
import { Form } from '../ui/form.js';
import { SlugField } from '../ui/slug-field.js';

export function CaptureButton({ id }: { id: string }): ReactNode {
  const form = useForm({ initialValues: { slug: '' } });
  if (!useMay()('POST /v1/conversations/{id}/simulation')) return null;
  return (
    <DialogButton variant="default" label="Save as a simulation">
      {(close) => (
        <Form
          form={form}
          submit="Save"
          call={(body) => api.POST('/v1/conversations/{id}/simulation', { ...byId(id), body })}
          done="Saved. Find it in the Playground."
          onDone={close}
        >
          <Text size="sm">
            Replays this conversation as a check. Read it over for personal details afterwards.
          </Text>
          <SlugField taken={[]} />
        </Form>
      )}
    </DialogButton>
  );
}
