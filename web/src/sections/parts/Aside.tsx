import type { ReactNode } from 'react';
import styles from './Aside.module.css';

interface WithAsideProps {
  /** Stands on a tinted panel beside the children, or below them on a small screen. */
  aside: ReactNode;
  children: ReactNode;
}

export function WithAside({ aside, children }: WithAsideProps) {
  return (
    <div className={styles.columns}>
      <div className={styles.main}>{children}</div>
      {aside && <div className={styles.aside}>{aside}</div>}
    </div>
  );
}
