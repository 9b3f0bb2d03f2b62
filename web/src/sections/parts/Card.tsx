import type { ReactNode } from 'react';
import { classNames } from '../../shared/ui/classNames';
import styles from './Card.module.css';

interface CardProps {
  className?: string;
  children: ReactNode;
}

/** One entry of a `CardList`. */
export function Card({ className, children }: CardProps) {
  return <li className={classNames(styles.card, className)}>{children}</li>;
}

/** Cards below each other, or in as many columns as fit. */
export function CardList({
  hasColumns,
  children,
}: {
  hasColumns?: boolean;
  children: ReactNode[];
}) {
  if (children.length === 0) return null;
  return <ul className={classNames(styles.list, hasColumns && styles.columns)}>{children}</ul>;
}
