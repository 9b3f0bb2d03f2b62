import { useApolloClient, useMutation } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { IconLink } from '@tabler/icons-react';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { unwrap } from '../../shared/api/errors';
import { ask } from '../kit/page/feedback';
import { SecretLinkDialog } from '../kit/page/SecretLinkDialog';
import { refetchScreen } from '../kit/resource/resource';
import { DevicePollingUrlCreateDocument, type DeviceStateFragment } from './devices.generated';

const replaceQuestion = {
  title: 'Neue Abrufadresse erzeugen?',
  text: 'Die bisherige gilt dann nicht mehr. Der Drucker bekommt erst wieder Bons, wenn Sie die neue eingetragen haben.',
  confirm: 'Ersetzen',
  isDestructive: true,
};

/** Gives a polling printer its secret address, and shows that once. */
export function PollingUrlButton({ device }: { device: DeviceStateFragment }) {
  const client = useApolloClient();
  const [url, setUrl] = useState<string>();
  const [create, { loading }] = useMutation(DevicePollingUrlCreateDocument, {
    variables: { id: device.id },
    fetchPolicy: 'no-cache',
  });

  async function issue() {
    if (device.hasPollingUrl && !(await ask(replaceQuestion))) return;
    await attempt('Abrufadresse konnte nicht erstellt werden.', async () => {
      setUrl(unwrap((await create()).data?.result).pollingAddress?.url);
      await refetchScreen(client);
    });
  }

  return (
    <>
      <Button
        variant={device.hasPollingUrl ? 'default' : 'filled'}
        leftSection={<IconLink size={16} />}
        loading={loading}
        onClick={() => void issue()}
      >
        {device.hasPollingUrl ? 'Neue Abrufadresse' : 'Abrufadresse erzeugen'}
      </Button>
      {url && (
        <SecretLinkDialog
          title="Abrufadresse des Druckers"
          label="Abrufadresse"
          url={url}
          onClose={() => setUrl(undefined)}
        >
          Tragen Sie die Adresse im Drucker ein. Sie wird nur jetzt angezeigt. Wer sie kennt, kann
          die Bons lesen.
        </SecretLinkDialog>
      )}
    </>
  );
}
