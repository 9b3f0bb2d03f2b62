import { useReactiveVar } from '@apollo/client/react';
import { IconDeviceMobileDown } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { useShop } from '../../shared/shop/ShopContext';
import { Button } from '../../shared/ui/Button';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { OnDemand } from '../chrome/OnDemand';
import { Toast } from '../chrome/Toast';
import { consent, isConsentAsked } from '../consent/consent';
import {
  dismissInstall,
  installStep,
  promptInstall,
  startInstall,
  useCanInstall,
} from './installState';

const InstallDialog = lazyComponent(() => import('./InstallDialog'), 'InstallDialog');

const DELAY_AFTER_ACCEPTING_MS = 250;
const DELAY_WITH_EARLIER_CONSENT_MS = 5_000;

/** From the offer to the installed app. The offer waits for the cookie banner's acceptance. */
export function InstallFlow() {
  const { shopName } = useShop().settings;
  const canInstall = useCanInstall();
  const step = useReactiveVar(installStep);
  const isBannerShown = useReactiveVar(isConsentAsked);
  const hasConsented = useReactiveVar(consent) === 'accepted';
  const [hadConsented] = useState(hasConsented);

  useEffect(() => {
    if (!canInstall || !hasConsented) return;
    const delay = hadConsented ? DELAY_WITH_EARLIER_CONSENT_MS : DELAY_AFTER_ACCEPTING_MS;
    const timer = setTimeout(promptInstall, delay);
    return () => clearTimeout(timer);
  }, [canInstall, hasConsented, hadConsented]);

  if (step === 'instructions' || step === 'installed') {
    return (
      <OnDemand>
        <InstallDialog isInstalled={step === 'installed'} onClose={() => installStep('idle')} />
      </OnDemand>
    );
  }
  if (step !== 'prompt' || !canInstall || isBannerShown) return null;
  return (
    <Toast
      icon={<IconDeviceMobileDown />}
      title={`${shopName} als App`}
      actions={
        <>
          <Button variant="secondary" onClick={dismissInstall}>
            Nicht jetzt
          </Button>
          <Button onClick={startInstall}>Installieren</Button>
        </>
      }
    >
      Bestellen Sie beim nächsten Mal direkt vom Startbildschirm aus.
    </Toast>
  );
}
