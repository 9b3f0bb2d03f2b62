import { IconMail, IconMapPin, IconPhone, IconWorld } from '@tabler/icons-react';
import { addressLine, phoneUrl, websiteUrl, type Place } from '../../shared/format/contact';
import styles from './BranchContact.module.css';

interface BranchContactProps {
  branch: Place & { name: string; phone: string; email: string; website?: string };
}

export function BranchContact({ branch }: BranchContactProps) {
  const { name, phone, email, website } = branch;
  return (
    <address className={styles.contact}>
      <p>
        <IconMapPin aria-hidden />
        <span>
          <strong>{name}</strong>
          {addressLine(branch)}
        </span>
      </p>
      {phone && (
        <a href={phoneUrl(phone)}>
          <IconPhone aria-hidden />
          {phone}
        </a>
      )}
      {email && (
        <a href={`mailto:${email}`}>
          <IconMail aria-hidden />
          {email}
        </a>
      )}
      {website && (
        <a href={websiteUrl(website)} target="_blank" rel="noreferrer">
          <IconWorld aria-hidden />
          {website.replace(/^https?:\/\/|\/$/g, '')}
        </a>
      )}
    </address>
  );
}
