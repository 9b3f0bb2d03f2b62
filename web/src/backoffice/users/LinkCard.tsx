import { useMutation, useQuery } from '@apollo/client/react';
import { Button, Stack, Text } from '@mantine/core';
import { IconLink, IconMail } from '@tabler/icons-react';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { unwrap } from '../../shared/api/errors';
import { TokenListDocument } from '../account/account.generated';
import { Card } from '../kit/page/Card';
import { notify } from '../kit/page/feedback';
import { SecretLinkDialog } from '../kit/page/SecretLinkDialog';
import {
  MailAvailabilityDocument,
  UserLinkCreateDocument,
  type UserFormFragment,
} from './users.generated';

interface ShownLink {
  url: string;
  validHours: number;
}

interface LinkCardProps {
  user: UserFormFragment;
  hasUnsavedChanges: boolean;
}

/** Invites a user, or lets one who has a password choose a new one. */
export function LinkCard({ user, hasUnsavedChanges }: LinkCardProps) {
  const settings = useQuery(MailAvailabilityDocument).data?.settings;
  const [create, { loading }] = useMutation(UserLinkCreateDocument, {
    fetchPolicy: 'no-cache',
    refetchQueries: [TokenListDocument],
  });
  const [shown, setShown] = useState<ShownLink>();
  const hasServer = Boolean(settings?.smtpHost && settings.mailFrom);
  const canMail = hasServer && user.email !== '';
  const disabled = hasUnsavedChanges || loading;

  const issue = (show: boolean) =>
    attempt('Anmeldelink konnte nicht erstellt werden.', async () => {
      const { link } = unwrap((await create({ variables: { id: user.id, show } })).data?.result);
      if (link?.url) setShown({ url: link.url, validHours: link.validHours });
      else notify(`E-Mail an ${link?.sentTo} ist unterwegs`);
    });

  function obstacle() {
    if (hasUnsavedChanges) return 'Bitte speichern Sie zuerst Ihre Änderungen.';
    if (!settings || canMail) return undefined;
    return hasServer
      ? 'Ohne E-Mail-Adresse geben Sie den Link selbst weiter.'
      : 'Solange kein E-Mail-Server eingerichtet ist, geben Sie den Link selbst weiter.';
  }

  return (
    <Card
      title={user.hasPassword ? 'Passwort zurücksetzen' : 'Einladen'}
      description="Mit einem Link legt die Person ihr Passwort selbst fest."
    >
      <Stack gap="xs">
        {canMail && (
          <Button
            variant={user.hasPassword ? 'default' : 'filled'}
            leftSection={<IconMail size={16} />}
            disabled={disabled}
            onClick={() => void issue(false)}
          >
            Link per E-Mail senden
          </Button>
        )}
        <Button
          variant={canMail || user.hasPassword ? 'default' : 'filled'}
          leftSection={<IconLink size={16} />}
          disabled={disabled}
          onClick={() => void issue(true)}
        >
          Link anzeigen
        </Button>
        {obstacle() && (
          <Text size="xs" c="dimmed">
            {obstacle()}
          </Text>
        )}
      </Stack>
      {shown && (
        <LinkDialog name={user.displayName} link={shown} onClose={() => setShown(undefined)} />
      )}
    </Card>
  );
}

interface LinkDialogProps {
  name: string;
  link: ShownLink;
  onClose: () => void;
}

function LinkDialog({ name, link: { url, validHours }, onClose }: LinkDialogProps) {
  const validity = validHours > 24 ? `${validHours / 24} Tage` : `${validHours} Stunden`;
  return (
    <SecretLinkDialog title={`Link für ${name}`} label="Anmeldelink" url={url} onClose={onClose}>
      Geben Sie den Link nur dieser Person. Er gilt {validity}, funktioniert einmal und wird nur
      jetzt angezeigt.
    </SecretLinkDialog>
  );
}
