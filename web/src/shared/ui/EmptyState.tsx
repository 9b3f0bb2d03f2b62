import type { ReactNode } from 'react';
import styles from './EmptyState.module.css';

interface EmptyStateProps {
  icon: ReactNode;
  title: string;
  /** The title's level: `h1` where this is the whole page. */
  as?: 'h1' | 'h2' | 'h3' | 'p';
  /** The way on from here. */
  action?: ReactNode;
  children?: ReactNode;
}

/** Stands in for content that is missing, and says what to do about it. */
export function EmptyState({ icon, title, as: Title = 'h2', action, children }: EmptyStateProps) {
  return (
    <div className={styles.empty}>
      <span className={styles.icon} aria-hidden>
        {icon}
      </span>
      <Title className={styles.title}>{title}</Title>
      {children && <div className={styles.text}>{children}</div>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}
