import { useShop } from '../../shared/shop/ShopContext';
import { Button } from '../../shared/ui/Button';
import styles from './install.module.css';
import { startInstall, useCanInstall } from './installState';

/** Recommends the app within a page; nothing where it cannot be installed. */
export function InstallPromotion() {
  const { shopName } = useShop().settings;
  if (!useCanInstall()) return null;
  return (
    <div className={styles.promotion}>
      <div className={styles.app}>
        <img src="/icon/192.png" alt="" width={56} height={56} loading="lazy" />
        <p>
          <strong>Nächstes Mal noch schneller</strong>
          Holen Sie sich {shopName} auf Ihren Startbildschirm.
        </p>
      </div>
      <Button onClick={startInstall}>App installieren</Button>
    </div>
  );
}
