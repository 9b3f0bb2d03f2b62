import { IconArrowLeft } from '@tabler/icons-react';
import { Link, useLocation } from 'react-router-dom';
import { openLabel, openStateTones } from '../../shared/hours/openLabel';
import { useShop } from '../../shared/shop/ShopContext';
import { classNames } from '../../shared/ui/classNames';
import { branchOf, menuBranchOf, menuPath } from '../app/paths';
import styles from './BranchStatusBar.module.css';

function openCountLabel(count: number): string {
  if (count === 0) return 'Alle Standorte geschlossen';
  return `${count} ${count === 1 ? 'Standort geöffnet' : 'Standorte geöffnet'}`;
}

/** How many branches are open or, within one, whether that one is. */
export function BranchStatusBar() {
  const { branches } = useShop();
  const { pathname } = useLocation();
  if (branches.length === 0) return null;

  const selected = branchOf(pathname);
  const branch = branches.find(({ identifier }) => identifier === selected);
  const openCount = branches.filter(({ openingStatus }) => openingStatus.state !== 'CLOSED').length;
  const isOnMenu = menuBranchOf(pathname) !== undefined;

  return (
    <section aria-label="Öffnungsstatus" className={styles.bar}>
      <div className={classNames('page-width', styles.row)}>
        {branch ? (
          <>
            <Link to={isOnMenu ? '/' : menuPath(branch.identifier)} className={styles.back}>
              <IconArrowLeft aria-hidden />
              <span className={styles.backLabel}>Zurück</span>
            </Link>
            <strong className={styles.name}>{branch.name}</strong>
            <span className={styles.status} data-tone={openStateTones[branch.menuStatus.state]}>
              {openLabel(branch.menuStatus, branch.timeZone)}
            </span>
          </>
        ) : (
          <span className={styles.status} data-tone={openCount > 0 ? 'success' : 'error'}>
            {openCountLabel(openCount)}
          </span>
        )}
      </div>
    </section>
  );
}
