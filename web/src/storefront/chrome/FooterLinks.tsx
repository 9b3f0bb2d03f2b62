import { Link } from 'react-router-dom';
import { useShop } from '../../shared/shop/ShopContext';
import { menuPath } from '../app/paths';
import { reconsiderConsent } from '../consent/consent';
import { startInstall, useCanInstall } from '../install/installState';
import { LegalAnchor } from '../legal/LegalAnchor';
import { legalPages } from '../legal/legalLinks';
import styles from './Footer.module.css';

export function FooterLinks() {
  const { branches, isKiosk } = useShop();
  const canInstall = useCanInstall();
  const onlyBranch = branches.length === 1 ? branches[0] : undefined;
  return (
    <nav aria-label="Rechtliches und Service" className={styles.links}>
      <Link to="/">Startseite</Link>
      {onlyBranch && <Link to={menuPath(onlyBranch.identifier)}>Online Bestellen</Link>}
      {legalPages.map((page) => (
        <LegalAnchor key={page} page={page} />
      ))}
      {!isKiosk && (
        <button type="button" onClick={reconsiderConsent}>
          Cookie-Einstellungen
        </button>
      )}
      {canInstall && (
        <button type="button" onClick={startInstall}>
          App installieren
        </button>
      )}
    </nav>
  );
}
