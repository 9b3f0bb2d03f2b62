import { useQuery } from '@apollo/client/react';
import { Button, Skeleton, Text } from '@mantine/core';
import { IconDeviceTablet, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import type { OrderView } from '../../shared/api/schema.generated';
import { Notice } from '../../shared/ui/Notice';
import { Card } from '../kit/page/Card';
import { Page } from '../kit/page/Page';
import { LoadFailure } from '../kit/page/PageStates';
import { Row, Rows } from '../kit/page/Rows';
import { Timestamp } from '../kit/page/Timestamp';
import { RevokeButton } from '../tokens/RevokeButton';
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
      {query.error && <LoadFailure query={query} />}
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
  const action = (
    <RevokeButton
      id={id}
      name={name}
      noun="Schlüssel"
      consequence="Das Gerät zeigt ab sofort keine Bestellungen mehr."
    />
  );
  return (
    <Row icon={<IconDeviceTablet size={20} />} title={name} action={action}>
      {branch?.name} · {lastUsedAt ? 'zuletzt verwendet ' : 'noch nie verwendet'}
      {lastUsedAt && <Timestamp at={lastUsedAt} timeZone={branch?.timeZone} />}
    </Row>
  );
}
