import type { ReactNode } from 'react';
import styles from './TextPage.module.css';

/** A heading above one column of text, at a width that reads well. */
export function TextPage({ title, children }: { title: string; children: ReactNode }) {
  return (
    <article className={styles.page}>
      <h1>{title}</h1>
      {children}
    </article>
  );
}
