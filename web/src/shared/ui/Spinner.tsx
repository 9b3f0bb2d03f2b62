import styles from './Spinner.module.css';

/** Shows that something is under way. Without a label it is decoration beside a text. */
export function Spinner({ label }: { label?: string }) {
  return (
    <span
      className={styles.spinner}
      role={label ? 'progressbar' : undefined}
      aria-label={label}
      aria-hidden={!label}
    />
  );
}
