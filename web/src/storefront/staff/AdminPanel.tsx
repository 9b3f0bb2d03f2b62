import { IconTool } from '@tabler/icons-react';
import styles from './AdminPanel.module.css';

export function AdminPanel({ displayName, version }: { displayName: string; version: string }) {
  return (
    <aside aria-label="Administration" className={styles.panel}>
      <IconTool aria-hidden size={14} />
      <strong>{displayName}</strong>
      <span>Version {version}</span>
    </aside>
  );
}
