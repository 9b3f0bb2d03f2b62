import { useReactiveVar } from '@apollo/client/react';
import { useShop } from '../../shared/shop/ShopContext';
import { Button } from '../../shared/ui/Button';
import { Dialog } from '../../shared/ui/Dialog';
import styles from './install.module.css';
import { acceptBrowserOffer, browserOffer } from './installState';
import { InstallSteps } from './InstallSteps';
import { detectPlatform } from './platform';

interface InstallDialogProps {
  isInstalled: boolean;
  onClose: () => void;
}

export function InstallDialog({ isInstalled, onClose }: InstallDialogProps) {
  const { shopName } = useShop().settings;
  const hasOffer = useReactiveVar(browserOffer) !== null && !isInstalled;
  return (
    <Dialog
      title={isInstalled ? 'App installiert' : 'App installieren'}
      size="sm"
      onClose={onClose}
      footer={
        hasOffer ? (
          <Button onClick={() => void acceptBrowserOffer()}>Jetzt installieren</Button>
        ) : (
          <Button onClick={onClose}>Fertig</Button>
        )
      }
    >
      <div className={styles.app}>
        <img src="/icon/192.png" alt="" width={56} height={56} />
        <p>
          <strong>{shopName}</strong>
          {isInstalled
            ? 'Sie finden uns jetzt bei Ihren Apps.'
            : 'Ohne App Store, direkt auf Ihren Startbildschirm.'}
        </p>
      </div>
      {!isInstalled && !hasOffer && <InstallSteps platform={detectPlatform(navigator)} />}
    </Dialog>
  );
}
