import { Link } from 'react-router-dom';
import { settingsPages } from '../app/registry';
import { Card } from '../kit/page/Card';
import { Page } from '../kit/page/Page';
import styles from './Settings.module.css';

export function SettingsOverview() {
  return (
    <Page title="Einstellungen">
      <Card>
        <ul className={styles.tiles}>
          {settingsPages.map(({ path, label, description, icon: Icon }) => (
            <li key={path}>
              <Link to={path}>
                <Icon size={22} stroke={1.6} />
                <strong>{label}</strong> <span>{description}</span>
              </Link>
            </li>
          ))}
        </ul>
      </Card>
    </Page>
  );
}
