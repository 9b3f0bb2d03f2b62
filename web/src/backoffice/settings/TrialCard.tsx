import { Button, Group, Text, type TextInputProps } from '@mantine/core';
import { useState } from 'react';
import { notify } from '../../staff/app/notify';
import { TextField } from '../kit/fields/TextField';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { Card } from '../kit/page/Card';

interface Trial {
  /** Such as `Test-SMS`. */
  noun: string;
  initialRecipient?: string;
  recipientInput: Pick<TextInputProps, 'label' | 'type' | 'placeholder'>;
  send: (to: string) => Promise<unknown>;
}

interface TrialCardProps extends Trial {
  isReady: boolean;
  /** What to do while it is not ready. */
  hint: string;
}

/** Sends a test message with the settings as they are stored. */
export function TrialCard({ isReady, hint, ...trial }: TrialCardProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Card title="Versand prüfen">
      <Group>
        <Button variant="default" disabled={!isReady} onClick={() => setOpen(true)}>
          {trial.noun} senden
        </Button>
        {!isReady && <Text c="dimmed">{hint}</Text>}
      </Group>
      {isOpen && <TrialDialog {...trial} onClose={() => setOpen(false)} />}
    </Card>
  );
}

function TrialDialog(props: Trial & { onClose: () => void }) {
  const { noun, initialRecipient = '', recipientInput, send, onClose } = props;
  const form = useForm({ to: initialRecipient });

  async function submit() {
    await send(form.value.to);
    notify(`${noun} an ${form.value.to} gesendet`);
  }

  return (
    <FormDialog
      form={form}
      title={`${noun} senden`}
      submitLabel="Senden"
      failure="Test nicht erfolgreich."
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField field={form.at('to')} {...recipientInput} data-autofocus />
    </FormDialog>
  );
}
