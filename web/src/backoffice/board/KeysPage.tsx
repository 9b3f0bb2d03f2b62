import { useApolloClient, useQuery } from '@apollo/client/react';
import { Button, Skeleton, Text } from '@mantine/core';
import { IconDeviceTablet, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { unwrap } from '../../shared/api/errors';
import type { OrderView } from '../../shared/api/schema.generated';
import { Notice } from '../../shared/ui/Notice';
import { TokenDeleteDocument } from '../account/account.generated';
import { Card } from '../kit/page/Card';
import { ask, notify } from '../kit/page/feedback';
import { Page } from '../kit/page/Page';
import { LoadFailure } from '../kit/page/PageStates';
import { Row, Rows } from '../kit/page/Rows';
import { Timestamp } from '../kit/page/Timestamp';
import { refetchScreen } from '../kit/resource/resource';
import { KeyLinkDialog, NewKeyDialog, type NewKey } from './KeyDialogs';
import { ViewKeysDocument, type ViewKeyRowFragment } from './keys.generated';
import { views } from './views';

export function KeysPage() {
  return (
    <Page
      title="Theke & Küche"
      subtitle="Ein Tablet zeigt die Bestellungen einer Filiale ohne Anmeldung. Jedes bekommt seinen eigenen Schlüssel."
      width="narrow"
    >
      <ViewCard view="FRONTDESK" />
      <ViewCard view="BACKOFFICE" />
    </Page>
  );
}

function ViewCard({ view }: { view: OrderView }) {
  const query = useQuery(ViewKeysDocument, {
    variables: { kind: view },
    fetchPolicy: 'cache-and-network',
  });
  const [isAdding, setAdding] = useState(false);
  const [created, setCreated] = useState<NewKey>();
  const keys = query.data?.tokens.edges.map(({ node }) => node);
  const isOff = view === 'FRONTDESK' && query.data?.storeSettings.enablePluginFrontdesk === false;

  const add = (
    <Button variant="default" leftSection={<IconPlus size={16} />} onClick={() => setAdding(true)}>
      Schlüssel erstellen
    </Button>
  );
  return (
    <Card title={views[view].name} description={views[view].purpose} action={add}>
      {isOff && (
        <Notice tone="warning">
          Die Thekenansicht ist in den Einstellungen unter „Funktionen“ ausgeschaltet. Bis sie
          eingeschaltet wird, öffnen diese Schlüssel nichts.
        </Notice>
      )}
      {query.error && <LoadFailure query={query} message="Daten konnten nicht geladen werden." />}
      {!keys && !query.error && <Skeleton h={48} />}
      {keys?.length === 0 && <Text c="dimmed">Noch kein Gerät verbunden.</Text>}
      {keys && keys.length > 0 && (
        <Rows>
          {keys.map((key) => (
            <KeyRow key={key.id} {...key} />
          ))}
        </Rows>
      )}
      {isAdding && (
        <NewKeyDialog view={view} onCreated={setCreated} onClose={() => setAdding(false)} />
      )}
      {created && <KeyLinkDialog {...created} onClose={() => setCreated(undefined)} />}
    </Card>
  );
}

function KeyRow({ id, name, branch, lastUsedAt }: ViewKeyRowFragment) {
  const client = useApolloClient();

  async function revoke() {
    const isAgreed = await ask({
      title: `„${name}“ widerrufen?`,
      text: 'Das Gerät zeigt ab sofort keine Bestellungen mehr.',
      confirm: 'Widerrufen',
      isDestructive: true,
    });
    if (!isAgreed) return;
    await attempt('Schlüssel konnte nicht widerrufen werden.', async () => {
      const { data } = await client.mutate({ mutation: TokenDeleteDocument, variables: { id } });
      await refetchScreen(client);
      unwrap(data?.result);
      notify('Schlüssel widerrufen');
    });
  }

  const action = (
    <Button
      variant="default"
      size="xs"
      aria-label={`${name} widerrufen`}
      onClick={() => void revoke()}
    >
      Widerrufen
    </Button>
  );
  return (
    <Row icon={<IconDeviceTablet size={20} />} title={name} action={action}>
      {branch?.name} · {lastUsedAt ? 'zuletzt verwendet ' : 'noch nie verwendet'}
      {lastUsedAt && <Timestamp at={lastUsedAt} timeZone={branch?.timeZone} />}
    </Row>
  );
}
