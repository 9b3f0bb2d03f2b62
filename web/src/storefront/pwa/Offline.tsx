import { IconWifiOff } from '@tabler/icons-react';
import { Button } from '../../shared/ui/Button';
import { EmptyState } from '../../shared/ui/EmptyState';
import { Toast } from '../chrome/Toast';

const message = {
  icon: <IconWifiOff />,
  title: 'Sie sind offline',
  children: 'Bitte überprüfen Sie Ihre Internetverbindung.',
};

const retry = <Button onClick={() => window.location.reload()}>Erneut versuchen</Button>;

/** Above a page that has loaded and stays usable. */
export function OfflineWarning() {
  return <Toast tone="warning" actions={retry} {...message} />;
}

/** For an installed app that starts without a connection. */
export function OfflinePage() {
  return <EmptyState as="h1" action={retry} {...message} />;
}
