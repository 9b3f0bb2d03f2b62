import { ActionIcon, Group, Menu, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { IconArrowBackUp, IconArrowForwardUp, IconArrowLeft, IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { listAddress } from '../kit/list/useListState';
import type { Undoable } from '../kit/form/useHistory';
import { IconAction } from '../kit/page/IconAction';
import type { Resource } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import styles from './Builder.module.css';

interface BuilderBarProps {
  resource: Resource;
  title: string;
  badge?: ReactNode;
  /** Whether what is on screen is saved. */
  status: string;
  steps: Undoable;
  /** Items of the menu beside the main action. */
  menu: ReactNode;
  /** The main action. */
  children: ReactNode;
}

export function BuilderBar(props: BuilderBarProps) {
  const { resource, title, badge, status, steps, menu, children } = props;
  useDocumentTitle(`${title} - ${useStaff().shop.shopName || 'Theke'}`);
  return (
    <div className={styles.bar}>
      <Group gap="xs" wrap="nowrap" className={styles.name}>
        <ActionIcon
          component={Link}
          to={listAddress(resource.path)}
          variant="subtle"
          color="dark"
          aria-label={`Zurück: ${resource.plural}`}
        >
          <IconArrowLeft size={20} />
        </ActionIcon>
        <Title>{title}</Title>
        {badge}
      </Group>
      <Group gap={6} wrap="nowrap" className={styles.actions}>
        <Text role="status" size="xs" c="dimmed" mr="auto" pr="xs">
          {status}
        </Text>
        <IconAction label="Rückgängig" icon={IconArrowBackUp} onClick={steps.undo} />
        <IconAction label="Wiederholen" icon={IconArrowForwardUp} onClick={steps.redo} />
        <Menu>
          <Menu.Target>
            <ActionIcon variant="default" size="input-sm" aria-label="Weitere Aktionen">
              <IconDots size={18} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>{menu}</Menu.Dropdown>
        </Menu>
        {children}
      </Group>
    </div>
  );
}
