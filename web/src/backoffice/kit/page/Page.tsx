import { ActionIcon, Group, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useStaff } from '../../session/staff';
import styles from './Page.module.css';

export interface PageProps {
  title: string;
  subtitle?: ReactNode;
  /** Beside the title, such as a state. */
  badge?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  width?: 'narrow' | 'normal' | 'wide' | 'full';
  children: ReactNode;
}

export function Page(props: PageProps) {
  const { title, subtitle, badge, back, actions, width = 'normal', children } = props;
  useDocumentTitle(`${title} - ${useStaff().shop.shopName || 'Theke'}`);
  return (
    <div className={styles.page} data-width={width}>
      <div className={styles.head}>
        <div className={styles.heading}>
          {back && (
            <ActionIcon
              component={Link}
              to={back.to}
              variant="subtle"
              color="dark"
              aria-label={`Zurück: ${back.label}`}
            >
              <IconArrowLeft size={20} />
            </ActionIcon>
          )}
          <div>
            <Group gap="xs">
              <Title>{title}</Title>
              {badge}
            </Group>
            {subtitle && <Text c="dimmed">{subtitle}</Text>}
          </div>
        </div>
        {actions && <Group gap="xs">{actions}</Group>}
      </div>
      {children}
    </div>
  );
}

/** Cards in a main column, with a narrow one beside it where there is room. */
export function Columns({ aside, children }: { aside: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.columns}>
      <div>{children}</div>
      <div>{aside}</div>
    </div>
  );
}
