import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { UNKNOWN_ERROR } from '../../shared/api/errors';
import { Form } from '../kit/form/Form';
import type { FormState } from '../kit/form/useForm';
import { enterBackOffice } from './paths';

interface SessionFormProps {
  form: FormState;
  label: string;
  signIn: () => Promise<unknown>;
  children?: ReactNode;
}

/** A form that leads into the back office once `signIn` succeeds. */
export function SessionForm({ form, label, signIn, children }: SessionFormProps) {
  return (
    <Form form={form} failure={UNKNOWN_ERROR} onSubmit={() => signIn().then(enterBackOffice)}>
      {children}
      <Button type="submit" size="md" loading={form.isSubmitting}>
        {label}
      </Button>
    </Form>
  );
}
