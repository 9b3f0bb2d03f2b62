import type { ReactNode } from 'react';
import styles from './Card.module.css';
import { classNames } from './classNames';

interface CardProps {
  title?: string;
  /** A small link or button beside the title. */
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** One topic of a page, on a white ground. */
export function Card({ title, action, className, children }: CardProps) {
  return (
    <section className={classNames(styles.card, className)}>
      {title && (
        <div className={styles.header}>
          <h2>{title}</h2>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}
