import { useLocation } from 'react-router-dom';
import { EmbeddedSections } from '../../sections/EmbeddedSections';
import { useShop } from '../../shared/shop/ShopContext';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { branchOf, isStatusPath } from '../app/paths';
import styles from './Footer.module.css';
import { FooterLinks } from './FooterLinks';
import { OnDemand } from './OnDemand';

const FullFooter = lazyComponent(() => import('./FullFooter'), 'FullFooter');

/** Ordering pages end in the links alone, so that nothing leads away from the order. */
export function Footer() {
  const { settings, isKiosk } = useShop();
  const { pathname } = useLocation();
  const isOrdering = isKiosk || branchOf(pathname) !== undefined || isStatusPath(pathname);
  return (
    <footer className={styles.footer}>
      <div className="page-width">
        {settings.footerBlock ? (
          <div className={styles.block}>
            <EmbeddedSections content={settings.footerBlock.content} />
          </div>
        ) : (
          <OnDemand>{!isOrdering && <FullFooter />}</OnDemand>
        )}
        <div className={styles.bottom}>
          <FooterLinks />
          <p>© {settings.businessName || settings.shopName}</p>
        </div>
      </div>
    </footer>
  );
}
