import { Button, Group } from '@mantine/core';
import { Page, type PageProps } from '../page/Page';
import { Form } from './Form';
import styles from './Form.module.css';
import { LeaveGuard } from './LeaveGuard';
import { StaleNotice } from './StaleNotice';
import type { FormState } from './useForm';

export interface FormPageProps extends PageProps {
  form: FormState;
  /** Shown when the server gives no reason of its own. */
  failure: string;
  /** Stores the values. With `isOverwrite` it sends no revision. */
  onSave: (options: { isOverwrite: boolean }) => Promise<unknown>;
  /** Resets the form to what the server has now. */
  onReload?: () => Promise<unknown>;
  /** Offers to save before anything was typed. */
  isNew?: boolean;
}

/** A page that edits something: save bar, errors, leave guard and the warning about colleagues. */
export function FormPage(props: FormPageProps) {
  const { form, failure, onSave, onReload, isNew, children, ...page } = props;
  return (
    <Page {...page}>
      <Form form={form} failure={failure} onSubmit={() => onSave({ isOverwrite: false })}>
        <StaleNotice
          form={form}
          failure={failure}
          onReload={onReload}
          onOverwrite={() => onSave({ isOverwrite: true })}
        />
        {children}
        {(form.isDirty || isNew) && (
          <div className={styles.saveBar}>
            <span role="status">{form.isDirty ? 'Nicht gespeichert' : 'Neuer Eintrag'}</span>
            <Group gap="xs" wrap="nowrap">
              {form.isDirty && (
                <Button color="dark.5" disabled={form.isSubmitting} onClick={form.discard}>
                  Verwerfen
                </Button>
              )}
              <Button type="submit" variant="white" color="dark" loading={form.isSubmitting}>
                Speichern
              </Button>
            </Group>
          </div>
        )}
      </Form>
      <LeaveGuard isDirty={form.isDirty} />
    </Page>
  );
}
