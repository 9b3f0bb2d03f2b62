import { IconAlertTriangle, IconMapQuestion } from '@tabler/icons-react';
import { Button, LinkButton } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { usePageMeta } from './usePageMeta';

export function NotFound() {
  const title = '404 Not Found';
  usePageMeta({ title, isPrivate: true });
  return (
    <EmptyState
      as="h1"
      icon={<IconMapQuestion />}
      title={title}
      action={<LinkButton to="/">Zur Startseite</LinkButton>}
    >
      Leider wurde die angeforderte Seite nicht gefunden.
    </EmptyState>
  );
}

/** Needs no context, so that it can stand in for the whole app. */
export function InternalError() {
  return (
    <EmptyState
      as="h1"
      icon={<IconAlertTriangle />}
      title="500 Internal Server Error"
      action={<Button onClick={() => window.location.reload()}>Seite neu laden</Button>}
    >
      Leider ist ein interner Fehler aufgetreten.
    </EmptyState>
  );
}
