import { useId, type ReactNode } from 'react';
import { classNames } from './classNames';
import styles from './Field.module.css';

export interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  /** Marks the field invalid and says why; `true` only marks it. */
  error?: string | boolean;
}

interface ControlProps {
  id: string;
  className?: string;
  'aria-invalid'?: true;
  'aria-describedby'?: string;
}

interface FrameProps extends FieldProps {
  required?: boolean;
  className?: string;
  children: (control: ControlProps) => ReactNode;
}

const messageOf = (error: FieldProps['error']) => (typeof error === 'string' ? error : '');

/** The label, hint and error around one control, wired up for screen readers. */
export function Field({ label, hint, error, required, className, children }: FrameProps) {
  const id = useId();
  const notesId = `${id}-notes`;
  return (
    <div className={classNames(styles.field, className)}>
      <label htmlFor={id} className={styles.label}>
        {label}
        {required && <RequiredMark />}
      </label>
      {children({
        id,
        className: styles.control,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': hint || messageOf(error) ? notesId : undefined,
      })}
      <FieldNotes id={notesId} hint={hint} error={error} />
    </div>
  );
}

export function RequiredMark() {
  return <span aria-hidden> *</span>;
}

export function FieldNotes({ id, hint, error }: Omit<FieldProps, 'label'> & { id: string }) {
  const message = messageOf(error);
  if (!hint && !message) return null;
  return (
    <div id={id} className={styles.notes}>
      {message && <div className={styles.error}>{message}</div>}
      {hint && <div>{hint}</div>}
    </div>
  );
}
