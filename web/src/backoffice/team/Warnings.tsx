import { IconAlertTriangle } from '@tabler/icons-react';
import type { WorkWarningFragment } from './team.generated';
import styles from './Warnings.module.css';

/** What speaks against a shift or an activity, in full. */
export function Warnings({ warnings, about }: { warnings: WorkWarningFragment[]; about?: string }) {
  return warnings.map(({ message }) => (
    <p key={message} className={styles.warning}>
      <IconAlertTriangle size={14} aria-hidden />
      <span>
        {about && <strong>{about}: </strong>}
        {message}
      </span>
    </p>
  ));
}
