import { Link, useLocation } from 'react-router-dom';
import { useStaff } from '../session/staff';
import { sections } from './feature';
import styles from './Navigation.module.css';
import { navigationEntries } from './registry';

export function Navigation({ onNavigate }: { onNavigate?: () => void }) {
  const { can } = useStaff();
  const { pathname } = useLocation();
  const entries = navigationEntries.filter((entry) => can(entry.roles));
  const [current] = entries
    .filter(({ to }) => pathname === to || pathname.startsWith(`${to}/`))
    .sort((a, b) => b.to.length - a.to.length);

  return (
    <nav aria-label="Hauptnavigation" className={styles.navigation}>
      {Object.entries(sections).map(([section, heading]) => {
        const members = entries.filter((entry) => entry.section === section);
        if (members.length === 0) return null;
        return (
          <div key={section}>
            {heading && <p className={styles.heading}>{heading}</p>}
            <ul aria-label={heading || undefined}>
              {members.map((entry) => (
                <li key={entry.to}>
                  <Link
                    to={entry.to}
                    aria-current={entry === current ? 'page' : undefined}
                    onClick={onNavigate}
                  >
                    <entry.icon size={18} stroke={1.75} />
                    <span className={styles.label}>{entry.label}</span>
                    {entry.badge && <entry.badge />}
                  </Link>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </nav>
  );
}
