import { useQuery } from '@apollo/client/react';
import { ActionIcon, Menu, Text, Title } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import {
  IconBeach,
  IconCalendarWeek,
  IconChecklist,
  IconClock,
  IconDotsVertical,
  IconHourglass,
} from '@tabler/icons-react';
import { useState } from 'react';
import { hasErrorCode } from '../../shared/api/errors';
import { refetchQuietly } from '../../shared/api/refetch';
import { Notice } from '../../shared/ui/Notice';
import type { Access } from './access';
import { ClockDocument } from './clock.generated';
import styles from './Clock.module.css';
import { HoursTab } from './HoursTab';
import { LeaveTab } from './LeaveTab';
import { LinkNeeded } from './LinkNeeded';
import { Pending } from './parts';
import { PunchTab } from './PunchTab';
import { ShiftsTab } from './ShiftsTab';
import { TasksTab } from './TasksTab';

const POLL_INTERVAL_MS = 60_000;

const tabs = {
  punch: { label: 'Uhr', title: 'Stempeluhr', icon: IconClock, Tab: PunchTab },
  shifts: { label: 'Schichten', title: 'Schichten', icon: IconCalendarWeek, Tab: ShiftsTab },
  hours: { label: 'Stunden', title: 'Stunden', icon: IconHourglass, Tab: HoursTab },
  leave: { label: 'Urlaub', title: 'Urlaub', icon: IconBeach, Tab: LeaveTab },
  tasks: { label: 'Aufgaben', title: 'Aufgaben', icon: IconChecklist, Tab: TasksTab },
};

interface ClockProps {
  access: Access;
  onAccess: (access?: Access) => void;
}

export function Clock({ access, onAccess }: ClockProps) {
  const [current, setCurrent] = useState<(typeof tabs)[keyof typeof tabs]>(tabs.punch);
  const query = useQuery(ClockDocument, {
    variables: access,
    fetchPolicy: 'network-only',
    pollInterval: POLL_INTERVAL_MS,
    skipPollAttempt: () => document.hidden,
  });
  const reload = () => refetchQuietly(query);
  useWindowEvent('visibilitychange', () => document.hidden || void reload());
  useWindowEvent('online', () => void reload());

  if (hasErrorCode(query.error, 'FORBIDDEN')) {
    return <LinkNeeded title="Dieser Link gilt nicht mehr" onAccess={onAccess} />;
  }
  const clock = (query.data ?? query.previousData)?.clock;
  return (
    <div className={styles.app}>
      <header className={styles.head}>
        <div>
          <Title>{current.title}</Title>
          <Text c="dimmed">{clock?.name ?? access.username}</Text>
        </div>
        <Menu>
          <Menu.Target>
            <ActionIcon variant="subtle" color="gray" size={44} aria-label="Menü">
              <IconDotsVertical size={20} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            <Menu.Item onClick={() => onAccess()}>Zugang von diesem Gerät entfernen</Menu.Item>
          </Menu.Dropdown>
        </Menu>
      </header>
      <main className={styles.main}>
        {clock && query.error && (
          <Notice tone="warning">Keine Verbindung. Die Anzeige ist vielleicht veraltet.</Notice>
        )}
        {clock ? (
          <current.Tab access={access} clock={clock} reload={reload} />
        ) : (
          <Pending query={query} failure="Benutzer konnte nicht geladen werden." />
        )}
      </main>
      <nav className={styles.tabs} aria-label="Bereiche">
        {Object.values(tabs).map((tab) => (
          <button
            key={tab.label}
            aria-current={tab === current ? 'page' : undefined}
            onClick={() => setCurrent(tab)}
          >
            <tab.icon size={24} stroke={1.6} />
            {tab.label}
          </button>
        ))}
      </nav>
    </div>
  );
}
