import type { ReactNode } from 'react';
import styles from './Rows.module.css';

/** A short list inside a card, whose entries each have an action. */
export function Rows({ children }: { children: ReactNode }) {
  return <ul className={styles.rows}>{children}</ul>;
}

interface RowProps {
  icon?: ReactNode;
  title: ReactNode;
  action?: ReactNode;
  /** The details below the title. */
  children?: ReactNode;
}

export function Row({ icon, title, action, children }: RowProps) {
  return (
    <li className={styles.row}>
      {icon && <span className={styles.icon}>{icon}</span>}
      <div className={styles.content}>
        <div className={styles.text}>
          <div className={styles.title}>{title}</div>
          {children}
        </div>
        {action}
      </div>
    </li>
  );
}
