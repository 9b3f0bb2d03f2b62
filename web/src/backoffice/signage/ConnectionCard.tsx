import { useApolloClient, useQuery } from '@apollo/client/react';
import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { mutate } from '../../shared/api/mutate';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { Card } from '../kit/page/Card';
import { Facts } from '../kit/page/Facts';
import { ask, notify } from '../kit/page/feedback';
import { Timestamp } from '../kit/page/Timestamp';
import { failureOf } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import {
  SignageDevicePairDocument,
  SignageDeviceRecordDocument,
  SignageDeviceUnpairDocument,
  type SignageDeviceFormFragment,
} from './devices.generated';
import { PairingCodeField } from './PairingCodeField';
import { tvs } from './resources';

const REFRESH_MS = 60_000;

export function ConnectionCard({ tv }: { tv: SignageDeviceFormFragment }) {
  const client = useApolloClient();
  const [isPairing, setPairing] = useState(false);
  const timeZone = useStaff().branches.find(({ id }) => id === tv.branchId)?.timeZone;
  const variables = { id: tv.id };
  useQuery(SignageDeviceRecordDocument, { variables, pollInterval: REFRESH_MS });

  async function unpair() {
    const text = 'Der TV zeigt dann wieder einen Kopplungscode. Seine Einstellungen bleiben.';
    if (!(await ask({ title: 'TV trennen?', text, confirm: 'Trennen', isDestructive: true })))
      return;
    await attempt(failureOf(tvs, 'update'), async () => {
      await mutate(client, SignageDeviceUnpairDocument, variables);
      notify('TV getrennt');
    });
  }

  const time = (at: string | null) => at && <Timestamp at={at} timeZone={timeZone} />;
  return (
    <Card title="Verbindung">
      <Facts
        facts={{
          'Zuletzt gesehen': time(tv.lastSeenAt) ?? 'Noch nie',
          'Gekoppelt seit': time(tv.pairedAt),
        }}
      />
      <Group gap="xs">
        <Button variant={tv.pairedAt ? 'default' : 'filled'} onClick={() => setPairing(true)}>
          {tv.pairedAt ? 'Neu koppeln' : 'Koppeln'}
        </Button>
        {tv.pairedAt && (
          <Button variant="default" onClick={unpair}>
            Trennen
          </Button>
        )}
      </Group>
      {isPairing && <PairDialog id={tv.id} onClose={() => setPairing(false)} />}
    </Card>
  );
}

function PairDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const client = useApolloClient();
  const form = useForm({ pairingCode: '' });

  async function pair() {
    await mutate(client, SignageDevicePairDocument, { id, ...form.value });
    notify('TV gekoppelt');
  }

  return (
    <FormDialog
      form={form}
      title="TV koppeln"
      submitLabel="Koppeln"
      failure={failureOf(tvs, 'update')}
      onSubmit={pair}
      onClose={onClose}
    >
      <PairingCodeField field={form.at('pairingCode')} />
    </FormDialog>
  );
}
