import { Code, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Answer, Call } from '../api/client.js';
import { ActionButton, MINOR } from '../ui/action-button.js';
import { Dialog } from '../ui/dialog.js';
import { Outside } from '../ui/link.js';

type SignIn = Answer<'/v1/connections/{slug}/sign-in', 'post'>;

/** Shows a link to follow, because browsers block a window that opens after a request. */
export function SignInButton({ begin }: { begin: () => Call<SignIn> }): ReactNode {
  const [signIn, setSignIn] = useState<SignIn>();
  return (
    <>
      <ActionButton {...MINOR} call={begin} onDone={setSignIn}>
        Sign in
      </ActionButton>
      {signIn && (
        <Dialog title="Sign in with the service" onClose={() => setSignIn(undefined)}>
          <Stack gap="xs">
            <Text>
              <Outside url={signIn.url}>Continue at {new URL(signIn.url).host}</Outside>
            </Text>
            <Text size="sm" c="dimmed">
              The link works once, within ten minutes. Your app there must allow the redirect address{' '}
              <Code>{signIn.redirect_uri}</Code>
            </Text>
          </Stack>
        </Dialog>
      )}
    </>
  );
}
