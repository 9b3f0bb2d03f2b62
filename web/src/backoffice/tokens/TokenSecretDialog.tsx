import { SecretDialog } from '../kit/page/SecretDialog';
import { Snippet } from '../kit/page/Snippet';
import type { NewToken } from './NewTokenDialog';

export function TokenSecretDialog({ token, onClose }: { token: NewToken; onClose: () => void }) {
  const command = [
    `curl ${window.location.origin}/graphql`,
    `-H 'Authorization: Bearer ${token.secret}'`,
    `-H 'Content-Type: application/json'`,
    `-d '${JSON.stringify({ query: token.query })}'`,
  ].join(' \\\n  ');
  return (
    <SecretDialog
      title={`Token für „${token.name}“`}
      warning="Der Token wird nur jetzt angezeigt. Geben Sie ihn so vorsichtig weiter wie ein Passwort."
      onClose={onClose}
    >
      <Snippet label="Token" text={token.secret} />
      <Snippet label="Erste Abfrage" text={command} />
    </SecretDialog>
  );
}
