import type { ReactNode } from 'react';
import { classNames } from '../../shared/ui/classNames';
import { revealOnScroll } from './revealOnScroll';
import styles from './Section.module.css';

interface SectionProps {
  /** Plain sections take turns between white and the page's colour. */
  tone?: 'plain' | 'soft' | 'deep';
  width?: 'text' | 'page' | 'full';
  className?: string;
  children: ReactNode;
}

/** The band that a section stands on: ground, spacing and entrance. Without content it is hidden. */
export function Section({ tone = 'plain', width = 'page', className, children }: SectionProps) {
  return (
    <section className={classNames(styles.section, styles[tone])}>
      <div ref={revealOnScroll} className={classNames(styles.inner, styles[width], className)}>
        {children}
      </div>
    </section>
  );
}
