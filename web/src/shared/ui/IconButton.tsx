import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './classNames';
import styles from './IconButton.module.css';

interface IconButtonProps extends Omit<ComponentProps<'button'>, 'children'> {
  /** What it does, for screen readers and as a tooltip. */
  label: string;
  icon: ReactNode;
  variant?: 'plain' | 'filled' | 'raised';
}

export function IconButton({
  label,
  icon,
  variant = 'plain',
  className,
  ...props
}: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={classNames(styles.button, styles[variant], className)}
      {...props}
    >
      {icon}
    </button>
  );
}
