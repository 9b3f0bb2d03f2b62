import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { classNames } from '../../shared/ui/classNames';
import { IconButton } from '../../shared/ui/IconButton';
import tones from '../../shared/ui/tone.module.css';
import styles from './Toast.module.css';

interface ToastProps {
  icon: ReactNode;
  title: string;
  /** Warnings and errors are announced at once. */
  tone?: 'accent' | 'warning' | 'error';
  /** Buttons, which share the width equally. */
  actions?: ReactNode;
  onClose?: () => void;
  children?: ReactNode;
}

/** A card that floats above the page without blocking it. */
export function Toast({ icon, title, tone = 'accent', actions, onClose, children }: ToastProps) {
  return (
    <section
      role={tone === 'accent' ? undefined : 'alert'}
      aria-label={title}
      className={classNames(styles.toast, tones[tone])}
    >
      <div className={styles.heading}>
        <span className={styles.icon} aria-hidden>
          {icon}
        </span>
        <strong>{title}</strong>
        {onClose && <IconButton label="Hinweis schließen" icon={<IconX />} onClick={onClose} />}
      </div>
      {children && <p className={styles.text}>{children}</p>}
      {actions && <div className={styles.actions}>{actions}</div>}
    </section>
  );
}
