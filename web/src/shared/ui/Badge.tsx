import type { ReactNode } from 'react';
import styles from './Badge.module.css';
import { classNames } from './classNames';
import tones from './tone.module.css';

interface BadgeProps {
  tone?: 'neutral' | 'accent' | 'info' | 'success' | 'warning' | 'error';
  className?: string;
  children: ReactNode;
}

/** A short label for a state or property. */
export function Badge({ tone = 'neutral', className, children }: BadgeProps) {
  return <span className={classNames(styles.badge, tones[tone], className)}>{children}</span>;
}
