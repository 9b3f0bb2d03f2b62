import { useApolloClient } from '@apollo/client/react';
import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { mutate, UNCACHED } from '../../shared/api/mutate';
import { ask, notify } from '../kit/page/feedback';
import { SecretLinkDialog } from '../kit/page/SecretLinkDialog';
import { Timestamp } from '../kit/page/Timestamp';
import { refetchScreen } from '../kit/resource/resource';
import {
  TimeClockLinkCreateDocument,
  TimeClockLinkRevokeDocument,
  type ClockAccessFragment,
} from './team.generated';

interface Props {
  employee: ClockAccessFragment;
}

export function ClockLinkState({ employee: { timeClockAccess: access } }: Props) {
  if (!access) return 'Noch kein Link';
  return (
    <>
      {access.lastUsedAt ? 'Zuletzt geöffnet ' : 'Noch nicht geöffnet, erstellt '}
      <Timestamp at={access.lastUsedAt ?? access.createdAt} />
    </>
  );
}

/** Makes and revokes an employee's personal link to the time clock. */
export function ClockLinkActions({ employee }: Props) {
  const client = useApolloClient();
  const [url, setUrl] = useState<string | null>();
  const variables = { userId: employee.id };

  async function create() {
    const text = `Der bisherige Link von ${employee.name} funktioniert dann nicht mehr.`;
    const question = { title: 'Neuen Link erstellen?', text, confirm: 'Erstellen' };
    if (employee.timeClockAccess && !(await ask(question))) return;
    await attempt('Link konnte nicht erstellt werden.', async () => {
      const link = await mutate(client, TimeClockLinkCreateDocument, variables, UNCACHED);
      setUrl(link.url);
    });
  }

  async function revoke() {
    const text = `${employee.name} kann dann nicht mehr stempeln. Erfasste Zeiten bleiben erhalten.`;
    const question = { title: 'Link widerrufen?', text, confirm: 'Widerrufen' };
    if (!(await ask({ ...question, isDestructive: true }))) return;
    await attempt('Link konnte nicht widerrufen werden.', async () => {
      await mutate(client, TimeClockLinkRevokeDocument, variables);
      notify('Link widerrufen');
      await refetchScreen(client);
    });
  }

  function close() {
    setUrl(undefined);
    void refetchScreen(client);
  }

  return (
    <Group gap="xs">
      {employee.timeClockAccess && (
        <Button variant="subtle" color="red" onClick={() => void revoke()}>
          Widerrufen
        </Button>
      )}
      <Button variant="default" onClick={() => void create()}>
        {employee.timeClockAccess ? 'Neuer Link' : 'Link erstellen'}
      </Button>
      {url && <LinkDialog name={employee.name} url={url} onClose={close} />}
    </Group>
  );
}

function LinkDialog({ name, url, onClose }: { name: string; url: string; onClose: () => void }) {
  return (
    <SecretLinkDialog
      title={`Stempeluhr für ${name}`}
      label="Link zur Stempeluhr"
      url={url}
      withQrCode
      onClose={onClose}
    >
      Mit der Handykamera scannen, oder den Link weitergeben. Wer ihn hat, stempelt als {name}. Er
      wird nur jetzt angezeigt.
    </SecretLinkDialog>
  );
}
