import { useApolloClient, useMutation } from '@apollo/client/react';
import { Button, CopyButton, Group, Modal, Stack, Text, Textarea } from '@mantine/core';
import { IconLink } from '@tabler/icons-react';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { unwrap } from '../../shared/api/errors';
import { Notice } from '../../shared/ui/Notice';
import { ask } from '../kit/page/feedback';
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
      {url && <UrlDialog url={url} onClose={() => setUrl(undefined)} />}
    </>
  );
}

function UrlDialog({ url, onClose }: { url: string; onClose: () => void }) {
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname);
  return (
    <Modal opened title="Abrufadresse des Druckers" closeOnClickOutside={false} onClose={onClose}>
      <Stack>
        <Text>
          Tragen Sie die Adresse im Drucker ein. Sie wird nur jetzt angezeigt. Wer sie kennt, kann
          die Bons lesen.
        </Text>
        <Textarea
          aria-label="Abrufadresse"
          value={url}
          readOnly
          autosize
          data-autofocus
          onFocus={({ target }) => target.select()}
        />
        {isLocal && (
          <Notice tone="warning">
            Unter dieser Adresse ist der Shop nur auf dem Server selbst erreichbar. Für den Drucker
            braucht er eine Adresse im Netz (--base-url).
          </Notice>
        )}
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={onClose}>
            Fertig
          </Button>
          <CopyButton value={url}>
            {({ copied, copy }) => (
              <Button onClick={copy}>{copied ? 'Kopiert' : 'Adresse kopieren'}</Button>
            )}
          </CopyButton>
        </Group>
      </Stack>
    </Modal>
  );
}
