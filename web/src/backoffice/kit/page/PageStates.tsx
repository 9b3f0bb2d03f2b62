import { Button, Skeleton, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import {
  IconAlertTriangle,
  IconCloudOff,
  IconLock,
  IconMapQuestion,
  type Icon,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LOAD_FAILURE } from '../../../shared/api/errors';
import { refetchQuietly, type Refetchable } from '../../../shared/api/refetch';

interface EmptyProps {
  icon: Icon;
  title: string;
  action?: ReactNode;
  /** 1 where it stands for a whole page. */
  level?: 1 | 2;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, action, level = 2, children }: EmptyProps) {
  return (
    <Stack align="center" gap={6} px="md" py={level === 1 ? 96 : 48} ta="center">
      <ThemeIcon size={56} radius="xl" variant="light" color="gray" bg="gray.2" mb={6}>
        <Icon size={28} stroke={1.5} />
      </ThemeIcon>
      <Title order={level}>{title}</Title>
      {children && (
        <Text c="dimmed" maw={440} mb={8}>
          {children}
        </Text>
      )}
      {action}
    </Stack>
  );
}

interface LoadFailureProps {
  query: Refetchable;
  message?: string;
}

export function LoadFailure({ query, message = LOAD_FAILURE }: LoadFailureProps) {
  const retry = () => void refetchQuietly(query);
  const action = (
    <Button variant="default" loading={query.loading} onClick={retry}>
      Erneut versuchen
    </Button>
  );
  return (
    <div role="alert">
      <Empty icon={IconCloudOff} title={message} action={action}>
        Bitte überprüfen Sie Ihre Internetverbindung.
      </Empty>
    </div>
  );
}

export function PageSkeleton() {
  return (
    <Stack maw={1080} mx="auto" p="lg" role="status" aria-label="Wird geladen">
      <Skeleton h={32} w={220} />
      <Skeleton h={220} radius="lg" />
      <Skeleton h={140} radius="lg" />
    </Stack>
  );
}

const toStart = (
  <Button component={Link} to="/" variant="default">
    Zur Startseite
  </Button>
);

export function NotFound() {
  return (
    <Empty level={1} icon={IconMapQuestion} title="404 Not Found" action={toStart}>
      Leider wurde die angeforderte Seite nicht gefunden.
    </Empty>
  );
}

export function Forbidden() {
  return (
    <Empty level={1} icon={IconLock} title="Keine Berechtigung" action={toStart}>
      Für diesen Bereich fehlt Ihnen die Berechtigung. Bitte wenden Sie sich an Ihre Administration.
    </Empty>
  );
}

/** Reloading also helps when an update has replaced the code that a screen asked for. */
export function Crashed() {
  const reload = <Button onClick={() => window.location.reload()}>Neu laden</Button>;
  return (
    <Empty level={1} icon={IconAlertTriangle} title="Das hat nicht geklappt" action={reload}>
      Leider ist ein interner Fehler aufgetreten.
    </Empty>
  );
}
