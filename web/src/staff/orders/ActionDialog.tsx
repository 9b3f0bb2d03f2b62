import { Button, Group, Modal, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { errorMessage } from '../../shared/api/errors';
import { Notice } from '../../shared/ui/Notice';
import type { ActionOrder } from './actions';

export interface OrderDialogProps {
  order: ActionOrder;
  /** Called after the change, before the dialog closes. */
  onDone: () => unknown;
  onClose: () => void;
}

interface ActionDialogProps extends Omit<OrderDialogProps, 'order'> {
  title: string;
  submitLabel: string;
  isDestructive?: boolean;
  /** Shown when the server gives no reason. */
  failure: string;
  onSubmit: () => Promise<unknown>;
  children: ReactNode;
}

/** A form for fingers. After a failure it stays open, with all that was typed. */
export function ActionDialog(props: ActionDialogProps) {
  const { title, submitLabel, isDestructive, failure, onSubmit, onDone, onClose } = props;
  const [error, setError] = useState<string>();
  const [isSubmitting, setSubmitting] = useState(false);

  async function submit() {
    setSubmitting(true);
    try {
      await onSubmit();
      await onDone();
      onClose();
    } catch (cause) {
      setError(errorMessage(cause, failure));
    }
    setSubmitting(false);
  }

  return (
    <Modal opened title={title} size={480} closeOnClickOutside={false} onClose={onClose}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <Stack>
          {error && <Notice tone="error">{error}</Notice>}
          {props.children}
          <Group justify="end" gap="xs" mt="xs">
            <Button size="md" variant="default" onClick={onClose}>
              Zurück
            </Button>
            <Button
              size="md"
              type="submit"
              color={isDestructive ? 'red' : undefined}
              loading={isSubmitting}
            >
              {submitLabel}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
