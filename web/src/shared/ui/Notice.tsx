import {
  IconAlertCircle,
  IconAlertTriangle,
  IconCircleCheck,
  IconInfoCircle,
} from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './classNames';
import styles from './Notice.module.css';
import tones from './tone.module.css';

const icons = {
  info: <IconInfoCircle />,
  success: <IconCircleCheck />,
  warning: <IconAlertTriangle />,
  error: <IconAlertCircle />,
};

interface NoticeProps extends ComponentProps<'div'> {
  tone?: keyof typeof icons;
  title?: string;
  /** Replaces the tone's icon. */
  icon?: ReactNode;
  action?: ReactNode;
}

/** A message in the flow of the page. Errors are announced to screen readers. */
export function Notice(props: NoticeProps) {
  const { tone = 'info', title, icon, action, className, children, ...rest } = props;
  return (
    <div
      role={tone === 'error' ? 'alert' : undefined}
      className={classNames(styles.notice, tones[tone], className)}
      {...rest}
    >
      <span className={styles.icon} aria-hidden>
        {icon ?? icons[tone]}
      </span>
      <div className={styles.content}>
        <div className={styles.text}>
          {title && <strong className={styles.title}>{title}</strong>}
          {children}
        </div>
        {action}
      </div>
    </div>
  );
}
