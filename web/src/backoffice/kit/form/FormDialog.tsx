import { Button, Group, Modal, type ModalProps } from '@mantine/core';
import { Form, type FormProps } from './Form';
import styles from './Form.module.css';

interface FormDialogProps extends FormProps {
  title: string;
  submitLabel?: string;
  isDestructive?: boolean;
  size?: ModalProps['size'];
  onClose: () => void;
}

/** A short form in a dialog. It is open while mounted, and closes once `onSubmit` succeeds. */
export function FormDialog(props: FormDialogProps) {
  const { form, failure, onSubmit, title, submitLabel = 'Speichern', onClose, children } = props;
  return (
    <Modal
      opened
      title={title}
      size={props.size}
      closeOnClickOutside={!form.isDirty}
      onClose={onClose}
    >
      <Form form={form} failure={failure} onSubmit={() => onSubmit().then(onClose)}>
        {children}
        <Group justify="end" gap="xs" className={styles.dialogFooter}>
          <Button variant="default" onClick={onClose}>
            Abbrechen
          </Button>
          <Button
            type="submit"
            color={props.isDestructive ? 'red' : undefined}
            loading={form.isSubmitting}
          >
            {submitLabel}
          </Button>
        </Group>
      </Form>
    </Modal>
  );
}
