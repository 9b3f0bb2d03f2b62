import { useReactiveVar } from '@apollo/client/react';
import {
  IconChartBar,
  IconFileText,
  IconLayoutDashboard,
  IconLogout,
  IconSitemap,
} from '@tabler/icons-react';
import { isDraftShown } from '../../shared/shop/usePageMeta';
import { Badge } from '../../shared/ui/Badge';
import { classNames } from '../../shared/ui/classNames';
import styles from './StaffToolbar.module.css';

const links = [
  { href: '/backend#/sites', label: 'Seiten', Icon: IconFileText },
  { href: '/backend#/dashboard', label: 'Statistiken', Icon: IconChartBar },
  { href: '/backend#/navigations', label: 'Navigationen', Icon: IconSitemap },
  { href: '/backend', label: 'Zum Backend', Icon: IconLayoutDashboard },
  { href: '/backend/logout', label: 'Abmelden', Icon: IconLogout },
];

export function StaffToolbar() {
  const isDraft = useReactiveVar(isDraftShown);
  return (
    <nav aria-label="Verwaltung" className={styles.toolbar}>
      <div className={classNames('page-width', styles.row)}>
        <Badge tone={isDraft ? 'warning' : 'success'} className={styles.tag}>
          {isDraft ? 'Entwurf' : 'Öffentlich'}
        </Badge>
        {links.map(({ href, label, Icon }) => (
          <a key={href} href={href} aria-label={label} title={label}>
            <Icon aria-hidden size={18} />
            <span>{label}</span>
          </a>
        ))}
      </div>
    </nav>
  );
}
