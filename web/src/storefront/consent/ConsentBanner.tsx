import { useReactiveVar } from '@apollo/client/react';
import { IconCookie } from '@tabler/icons-react';
import { useShop } from '../../shared/shop/ShopContext';
import { Button } from '../../shared/ui/Button';
import { Toast } from '../chrome/Toast';
import { LegalAnchor } from '../legal/LegalAnchor';
import { acceptAndReload, answerConsent, consent, isConsentAsked } from './consent';

export function ConsentBanner() {
  const { pixelId, enablePluginMapbox } = useShop().settings;
  const earlierAnswer = useReactiveVar(consent);
  if (!useReactiveVar(isConsentAsked)) return null;

  return (
    <Toast
      icon={<IconCookie />}
      title="Cookies und Datenschutz"
      actions={
        <>
          {/* Whoever reopens the banner from the footer must not have to search for it. */}
          <Button
            autoFocus={earlierAnswer !== 'unanswered'}
            onClick={() => answerConsent('declined')}
          >
            Ablehnen
          </Button>
          <Button onClick={pixelId ? acceptAndReload : () => answerConsent('accepted')}>
            Akzeptieren
          </Button>
        </>
      }
    >
      Mit Ihrer Zustimmung zählen wir Besuche, um unser Angebot zu verbessern.
      {enablePluginMapbox && ' Karten laden wir dann von einem externen Dienst.'}
      {pixelId && ' Den Erfolg unserer Werbung messen wir mit dem Meta-Pixel.'} Bestellen können Sie
      auch ohne. <LegalAnchor page="privacy" />
    </Toast>
  );
}
