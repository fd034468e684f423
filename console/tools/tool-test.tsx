import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { api, bySlug, type Answer } from '../api/client.js';
import type { Tool } from '../api/configuration.js';
import { useMe } from '../shell/session.js';
import { Facts, Raw } from '../ui/facts.js';
import { AreaField, CheckField, TextField } from '../ui/fields.js';
import { Form, parseJson } from '../ui/form.js';
import { duration } from '../ui/format.js';
import { Panel } from '../ui/page.js';
import { Status } from '../ui/status.js';
import { ArgumentsFields, inputsOf, toArguments } from './arguments-fields.js';

type Result = Answer<'/v1/tools/{slug}/test', 'post'>;

export function ToolTest({ tool }: { tool: Tool }): ReactNode {
  const isAdmin = useMe().role === 'admin';
  const isWrite = tool.effect === 'write';
  const inputs = inputsOf(tool);
  const form = useForm({
    initialValues: { arguments: inputs.map(() => ''), customer: { email: '' }, metadata: '{}', send: false },
  });
  const [result, setResult] = useState<Result>();
  const { send } = form.values;
  return (
    <>
      <Panel
        title="Try it"
        about={isWrite ? 'This only shows what would be sent.' : 'This really makes the call.'}
      >
        <Form
          form={form}
          submit={send ? 'Send it for real' : 'Run test'}
          danger={send}
          call={({ arguments: texts, customer, metadata }) => {
            setResult(undefined);
            return api.POST('/v1/tools/{slug}/test', {
              ...bySlug(tool.slug),
              body: {
                arguments: toArguments(inputs, texts),
                customer: customer.email ? { ...customer, verified: true } : undefined,
                metadata: parseJson(metadata, 'metadata') as Record<string, unknown>,
                send,
              },
            });
          }}
          onDone={(outcome) => {
            setResult(outcome);
            form.setFieldValue('send', false);
          }}
        >
          <ArgumentsFields inputs={inputs} />
          {isAdmin && (
            <TextField name="customer.email" label="Customer's email" placeholder="test@example.com" />
          )}
          {tool.type === 'http' && (
            <AreaField name="metadata" label="Conversation metadata, as JSON" minRows={1} />
          )}
          {isAdmin && isWrite && (
            <CheckField
              name="send"
              label="Really send it"
              description="With no approval. The audit trail records it."
            />
          )}
        </Form>
      </Panel>
      <div aria-live="polite">{result && <TestResult {...result} />}</div>
    </>
  );
}

function TestResult({ status, request, result, error, response, duration_ms }: Result): ReactNode {
  const headers = Object.entries(request?.headers ?? {}).map(([name, value]) => `${name}: ${value}`);
  return (
    <Panel
      title="Result"
      about={
        status === 'rendered' ? (
          'Nothing was sent.'
        ) : (
          <>
            <Status is={status} /> in {duration(duration_ms)}
          </>
        )
      }
    >
      {request && (
        <Raw value={[`${request.method} ${request.url}`, ...headers, '', request.body].join('\n').trim()} />
      )}
      <Facts
        of={{
          Error: error,
          'The model reads': result,
          Answer: response !== undefined && <Raw value={response} />,
        }}
      />
    </Panel>
  );
}
