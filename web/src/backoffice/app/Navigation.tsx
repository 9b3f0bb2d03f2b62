import { Link, useLocation } from 'react-router-dom';
import { useStaff } from '../session/staff';
import { sections } from './feature';
import styles from './Navigation.module.css';
import { navigationEntries } from './registry';

/** Scrolls the sidebar to a link. `scrollIntoView` would also make the Tab key start there. */
function reveal(link: HTMLElement | null) {
  const sidebar = link?.offsetParent;
  if (!link || !sidebar) return;
  const top = link.offsetTop - sidebar.scrollTop;
  if (top < 0 || top + link.offsetHeight > sidebar.clientHeight) {
    sidebar.scrollTop = link.offsetTop - sidebar.clientHeight / 2;
  }
}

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
                    ref={entry === current ? reveal : undefined}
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
