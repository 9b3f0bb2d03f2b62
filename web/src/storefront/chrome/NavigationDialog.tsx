import { IconX } from '@tabler/icons-react';
import { IconButton } from '../../shared/ui/IconButton';
import { useModal } from '../../shared/ui/useModal';
import styles from './NavigationDialog.module.css';
import { NavigationList } from './NavigationList';
import { useMainNavigation } from './useMainNavigation';

/** The main navigation, sliding in from the side of its button. */
export function NavigationDialog({ onClose }: { onClose: () => void }) {
  const items = useMainNavigation();
  return (
    <dialog
      ref={useModal()}
      aria-label="Menü"
      className={styles.drawer}
      onCancel={onClose}
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className={styles.content}>
        <div className={styles.top}>
          <h2>Menü</h2>
          <IconButton label="Menü schließen" icon={<IconX />} variant="filled" onClick={onClose} />
        </div>
        <nav aria-label="Hauptnavigation">
          <NavigationList items={items} onChoose={onClose} className={styles.list} />
        </nav>
      </div>
    </dialog>
  );
}
