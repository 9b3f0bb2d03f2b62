import { IconHandClick } from '@tabler/icons-react';
import { Image } from '../../shared/images/Image';
import { useShop } from '../../shared/shop/ShopContext';
import { useModal } from '../../shared/ui/useModal';
import { isWordmark } from '../chrome/Brand';
import styles from './Screensaver.module.css';

export function Screensaver({ onWake }: { onWake: () => void }) {
  const { logo, shopName } = useShop().settings;
  return (
    <dialog ref={useModal()} aria-label={shopName} className={styles.screen} onCancel={onWake}>
      <button type="button" className={styles.button} onClick={onWake}>
        {logo && <Image image={logo} alt="" sizes="320px" fit="contain" className={styles.logo} />}
        {!isWordmark(logo) && <span className={styles.name}>{shopName}</span>}
        <span className={styles.invitation}>Tippen um zu bestellen</span>
        <IconHandClick aria-hidden className={styles.hand} />
      </button>
    </dialog>
  );
}
