import { SecretDialog } from '../kit/page/SecretDialog';
import { Snippet } from '../kit/page/Snippet';

export function SigningSecretDialog({ secret, onClose }: { secret: string; onClose: () => void }) {
  return (
    <SecretDialog
      title="Signaturschlüssel des Webhooks"
      warning="Der Schlüssel wird nur jetzt angezeigt. Mit ihm prüft der Empfänger, dass eine Nachricht wirklich von Ihrem Shop stammt."
      onClose={onClose}
    >
      <Snippet label="Schlüssel" text={secret} />
    </SecretDialog>
  );
}
