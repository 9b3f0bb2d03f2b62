import { IconAlertCircle } from '@tabler/icons-react';
import { dismissError, retryError, useErrorEntries } from '../../shared/api/errorEntries';
import { useShop } from '../../shared/shop/ShopContext';
import { Button } from '../../shared/ui/Button';
import { ConsentBanner } from '../consent/ConsentBanner';
import { InstallFlow } from '../install/InstallFlow';
import { OfflineWarning } from '../pwa/Offline';
import { UpdateBanner } from '../pwa/UpdateBanner';
import { useIsOnline } from '../pwa/useIsOnline';
import { Toast } from './Toast';
import styles from './Toast.module.css';

const MAX_ERRORS_SHOWN = 2;

function ErrorEntries() {
  const entries = useErrorEntries().slice(-MAX_ERRORS_SHOWN);
  return entries.map((entry) => (
    <Toast
      key={entry.id}
      tone="error"
      icon={<IconAlertCircle />}
      title={entry.message}
      onClose={() => dismissError(entry.id)}
      actions={
        entry.retry && (
          <Button variant="secondary" onClick={() => void retryError(entry)}>
            Erneut versuchen
          </Button>
        )
      }
    />
  ));
}

/** Everything that floats at the bottom of the screen, stacked so that nothing overlaps. */
export function Notices() {
  const { isKiosk } = useShop();
  const isOnline = useIsOnline();
  return (
    <div className={styles.stack} aria-live="polite">
      {/* Being offline explains every failure. */}
      {isOnline ? <ErrorEntries /> : <OfflineWarning />}
      {!isKiosk && (
        <>
          <UpdateBanner />
          <InstallFlow />
          <ConsentBanner />
        </>
      )}
    </div>
  );
}
