import { WeekHours } from '../../shared/hours/WeekHours';
import { useShop } from '../../shared/shop/ShopContext';
import { BranchContact } from '../home/BranchContact';
import { Brand } from './Brand';
import styles from './FullFooter.module.css';
import { NavigationList } from './NavigationList';
import { useMainNavigation } from './useMainNavigation';

/** The shop at a glance: its navigations, and the first branch's hours and contact data. */
export function FullFooter() {
  const { branches, footerNavigation } = useShop();
  const mainItems = useMainNavigation();
  const [branch] = branches;
  return (
    <div className={styles.columns}>
      <div className={styles.brand}>
        <Brand />
        {!!footerNavigation?.items.length && (
          <nav aria-label="Weitere Seiten">
            <NavigationList items={footerNavigation.items} className={styles.list} />
          </nav>
        )}
      </div>
      <nav aria-label="Seitenübersicht">
        <h2>Übersicht</h2>
        <NavigationList items={mainItems} className={styles.list} />
      </nav>
      {branch && (
        <>
          <div>
            <h2>Kontakt</h2>
            <BranchContact branch={branch} />
          </div>
          <div>
            <h2>Öffnungszeiten</h2>
            {branches.length > 1 && <strong className={styles.branch}>{branch.name}</strong>}
            <WeekHours week={branch.openingWeek} timeZone={branch.timeZone} />
          </div>
        </>
      )}
    </div>
  );
}
