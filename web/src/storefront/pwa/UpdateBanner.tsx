import { useReactiveVar } from '@apollo/client/react';
import { IconRefresh } from '@tabler/icons-react';
import { Button } from '../../shared/ui/Button';
import { Toast } from '../chrome/Toast';
import { isUpdateReady, restartApp } from './serviceWorker';

export function UpdateBanner() {
  if (!useReactiveVar(isUpdateReady)) return null;
  return (
    <Toast
      icon={<IconRefresh />}
      title="Ein Update wurde installiert"
      actions={<Button onClick={() => void restartApp()}>App neustarten</Button>}
      onClose={() => isUpdateReady(false)}
    >
      Ihr Warenkorb bleibt beim Neustart erhalten.
    </Toast>
  );
}
