import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './Choice.module.css';
import { classNames } from './classNames';
import { FieldNotes, type FieldProps } from './Field';

interface ChoiceProps extends FieldProps, Omit<ComponentProps<'input'>, 'type'> {
  /** Shown at the end of the row, such as a surcharge. */
  aside?: ReactNode;
}

function Choice(props: ChoiceProps & { type: 'checkbox' | 'radio' }) {
  const { label, hint, error, aside, className, ...input } = props;
  const notesId = useId();
  return (
    <div className={classNames(styles.choice, className)}>
      <label className={styles.row}>
        <input
          className={styles.input}
          aria-invalid={error ? true : undefined}
          aria-describedby={hint || error ? notesId : undefined}
          {...input}
        />
        <span className={styles.label}>{label}</span>
        {aside && <span className={styles.aside}>{aside}</span>}
      </label>
      <FieldNotes id={notesId} hint={hint} error={error} />
    </div>
  );
}

export function Checkbox(props: ChoiceProps) {
  return <Choice type="checkbox" {...props} />;
}

export function Radio(props: ChoiceProps) {
  return <Choice type="radio" {...props} />;
}

/** Checkboxes or radio buttons that answer one question. */
export function ChoiceGroup({
  label,
  hint,
  error,
  children,
}: FieldProps & { children: ReactNode }) {
  const notesId = useId();
  return (
    <fieldset className={styles.group} aria-describedby={hint || error ? notesId : undefined}>
      <legend className={styles.legend}>{label}</legend>
      <FieldNotes id={notesId} hint={hint} error={error} />
      {children}
    </fieldset>
  );
}
