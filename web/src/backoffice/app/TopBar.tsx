import { Menu } from '@mantine/core';
import { spotlight } from '@mantine/spotlight';
import { IconBuildingStore, IconLogout, IconMenu2, IconSearch } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { LOGOUT_PATH } from '../session/paths';
import { useStaff } from '../session/staff';
import { accountMenuEntries } from './registry';
import styles from './TopBar.module.css';

export function TopBar({ onOpenMenu }: { onOpenMenu: () => void }) {
  const { shop } = useStaff();
  return (
    <header className={styles.bar}>
      <button type="button" className={styles.burger} aria-label="Menü öffnen" onClick={onOpenMenu}>
        <IconMenu2 size={22} />
      </button>
      <Link to="/" className={styles.brand}>
        {shop.shopName || 'Theke'}
      </Link>
      <button type="button" className={styles.search} onClick={spotlight.open}>
        <IconSearch size={16} />
        Suchen
        <kbd aria-hidden>Strg K</kbd>
      </button>
      <AccountMenu />
    </header>
  );
}

function AccountMenu() {
  const { me, can } = useStaff();
  const initials = me.displayName.split(/\s+/, 2).map((word) => Array.from(word)[0]);
  return (
    <Menu width={220}>
      <Menu.Target>
        <button type="button" className={styles.account} aria-label={`Konto: ${me.displayName}`}>
          <span className={styles.name}>{me.displayName}</span>
          <span className={styles.initials} aria-hidden>
            {initials}
          </span>
        </button>
      </Menu.Target>
      <Menu.Dropdown>
        {accountMenuEntries
          .filter((entry) => can(entry.roles))
          .map(({ label, to, icon: Icon }) => (
            <Menu.Item key={to} component={Link} to={to} leftSection={<Icon size={16} />}>
              {label}
            </Menu.Item>
          ))}
        <Menu.Item component="a" href="/" leftSection={<IconBuildingStore size={16} />}>
          Zum Shop
        </Menu.Item>
        <Menu.Item component="a" href={LOGOUT_PATH} leftSection={<IconLogout size={16} />}>
          Abmelden
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
