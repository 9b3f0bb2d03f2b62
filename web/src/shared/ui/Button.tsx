import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import styles from './Button.module.css';
import { classNames } from './classNames';
import { Spinner } from './Spinner';

interface Look {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  size?: 'sm' | 'md' | 'lg';
  /** Fills the width of its container. */
  isBlock?: boolean;
  icon?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** Turns the look into a class name and content, and passes the element's own props through. */
function dress<Props extends Look>(props: Props) {
  const { variant = 'primary', size = 'md', isBlock, icon, className, children, ...rest } = props;
  return {
    ...rest,
    className: classNames(
      styles.button,
      styles[variant],
      styles[size],
      isBlock && styles.block,
      className,
    ),
    children: (
      <>
        {icon && (
          <span className={styles.icon} aria-hidden>
            {icon}
          </span>
        )}
        {children}
      </>
    ),
  };
}

interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Shows a spinner and ignores clicks, but keeps the focus, which `disabled` would drop. */
  isBusy?: boolean;
}

export function Button({ isBusy, icon, onClick, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      aria-disabled={isBusy}
      onClick={isBusy ? (event) => event.preventDefault() : onClick}
      {...dress({ ...props, icon: isBusy ? <Spinner /> : icon })}
    />
  );
}

/** A link within the app that looks like a button. */
export function LinkButton(props: Look & LinkProps) {
  return <Link {...dress(props)} />;
}

/** A link out of the app, such as `tel:`, that looks like a button. */
export function AnchorButton(props: Look & ComponentProps<'a'>) {
  return <a {...dress(props)} />;
}
