import { useId, type ReactNode } from 'react';
import { classNames } from './classNames';
import styles from './Field.module.css';

export interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  /** Marks the field invalid and says why. */
  error?: string;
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
        'aria-describedby': hint || error ? notesId : undefined,
      })}
      <FieldNotes id={notesId} hint={hint} error={error} />
    </div>
  );
}

export function RequiredMark() {
  return <span aria-hidden> *</span>;
}

export function FieldNotes({ id, hint, error }: Omit<FieldProps, 'label'> & { id: string }) {
  if (!hint && !error) return null;
  return (
    <div id={id} className={styles.notes}>
      {error && <div className={styles.error}>{error}</div>}
      {hint && <div>{hint}</div>}
    </div>
  );
}
