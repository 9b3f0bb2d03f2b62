import { IconChevronRight, IconPhone, IconRoute, IconShoppingBag } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { addressLine, directionsUrl, phoneUrl, type Place } from '../../shared/format/contact';
import { menuPath } from '../app/paths';
import styles from './Teasers.module.css';

function Teaser({ icon, title, text }: { icon: ReactNode; title: string; text: string }) {
  return (
    <>
      <span className={styles.icon} aria-hidden>
        {icon}
      </span>
      <span className={styles.text}>
        <strong>{title}</strong> {text}
      </span>
      <IconChevronRight aria-hidden />
    </>
  );
}

/** The three things that a visitor of a one-branch shop comes for. */
export function Teasers({ branch }: { branch: Place & { identifier: string; phone: string } }) {
  const directions = directionsUrl(branch);
  return (
    <div className={styles.teasers}>
      <Link to={menuPath(branch.identifier)} className={styles.order}>
        <Teaser icon={<IconShoppingBag />} title="Online Bestellen" text="Zu unserem Angebot" />
      </Link>
      {branch.phone && (
        <a href={phoneUrl(branch.phone)}>
          <Teaser icon={<IconPhone />} title="Anrufen" text={branch.phone} />
        </a>
      )}
      {directions && (
        <a href={directions} target="_blank" rel="noreferrer">
          <Teaser icon={<IconRoute />} title="Anfahrt" text={addressLine(branch)} />
        </a>
      )}
    </div>
  );
}
