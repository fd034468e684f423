import { Center, Code, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api } from '../api/client.js';
import icon from '../icon.svg';
import { SecretField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { become } from './session.js';

export function SignIn(): ReactNode {
  const form = useForm({ initialValues: { key: '' } });
  return (
    <Center component="main" mih="100dvh" p="md">
      <title>Sign in · Countersign</title>
      <Paper p="xl" w="26rem">
        <Stack>
          <Group gap="sm">
            <img src={icon} alt="" width={32} />
            <Title>Sign in to Countersign</Title>
          </Group>
          <Form
            form={form}
            submit="Sign in"
            call={(body) => api.POST('/v1/session', { body })}
            onDone={become}
          >
            <SecretField name="key" label="Your personal key" autoComplete="current-password" required />
          </Form>
          <Text size="sm" c="dimmed">
            An admin makes keys under Settings. On your own computer, <Code>npm start</Code> prints a link
            that signs you in.
          </Text>
        </Stack>
      </Paper>
    </Center>
  );
}
