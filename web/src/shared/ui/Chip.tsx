import type { ComponentProps, ReactNode } from 'react';
import styles from './Chip.module.css';
import { classNames } from './classNames';

interface ChipProps extends ComponentProps<'button'> {
  isSelected: boolean;
  icon?: ReactNode;
}

/** A small toggle button, as in a row of filters. */
export function Chip({ isSelected, icon, className, children, ...props }: ChipProps) {
  return (
    <button
      type="button"
      aria-pressed={isSelected}
      className={classNames(styles.chip, className)}
      {...props}
    >
      {icon}
      {children}
    </button>
  );
}
