import { Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, byId, type Schemas } from '../api/client.js';
import { LIVE, useAnswer } from '../api/queries.js';
import { Dialog } from '../ui/dialog.js';
import { Values } from '../ui/facts.js';
import { AreaField } from '../ui/fields.js';
import { Form, given } from '../ui/form.js';
import { customerName, inWords, money } from '../ui/format.js';
import { Outcome, Warnings } from './standing.js';

export type Verdict = 'approve' | 'deny';

export interface Decision {
  approval: Schemas['Approval'];
  verdict: Verdict;
}

export function DecisionDialog({
  approval: opened,
  verdict,
  onClose,
}: Decision & { onClose: () => void }): ReactNode {
  const { id } = opened;
  const approval =
    useAnswer(['approval', id], () => api.GET('/v1/approvals/{id}', byId(id)), LIVE).data ?? opened;
  const { summary, title, customer, amount, currency } = approval;
  const form = useForm({ initialValues: { reason: '', customer_message: '' } });
  return (
    <Dialog title={`${inWords(verdict)}: ${summary ?? title}`} onClose={onClose}>
      {approval.status === 'pending' ? (
        <Form
          form={form}
          submit={inWords(verdict)}
          danger={verdict === 'deny'}
          focusSubmit
          call={({ reason, customer_message }) =>
            api.POST(`/v1/approvals/{id}/${verdict}`, {
              ...byId(id),
              body: { reason: given(reason), customer_message: given(customer_message) },
            })
          }
          done={({ status }) =>
            status === 'pending' ? 'Approved. It now waits for a second person.' : `${inWords(status)}.`
          }
          onDone={onClose}
        >
          <Text size="sm">
            {amount === null ? 'For' : `${money(amount, currency)} for`} <bdi>{customerName(customer)}</bdi>
          </Text>
          <Values of={approval.arguments} />
          <Warnings approval={approval} />
          <AreaField
            name="customer_message"
            label="Message for the customer"
            description="Optional. The agent passes it on."
          />
          <AreaField name="reason" label="Reason" description="Optional. Only your team sees it." />
        </Form>
      ) : (
        <Outcome approval={approval} />
      )}
    </Dialog>
  );
}
