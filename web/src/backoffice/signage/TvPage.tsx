import { skipToken, useApolloClient, useQuery } from '@apollo/client/react';
import { Anchor, Button, Group, Stack } from '@mantine/core';
import { useState } from 'react';
import { attempt, useErrorEntry } from '../../shared/api/errorEntries';
import { mutate } from '../../shared/api/mutate';
import type { ScreenOrientation } from '../../shared/api/schema.generated';
import { BranchField } from '../kit/fields/BranchField';
import { optionsOf, SelectField } from '../kit/fields/ChoiceFields';
import { ReferenceField } from '../kit/fields/ReferenceField';
import { TextField } from '../kit/fields/TextField';
import type { Binding } from '../kit/form/field';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { valuesOf } from '../kit/form/values';
import { Card } from '../kit/page/Card';
import { Facts } from '../kit/page/Facts';
import { ask, notify } from '../kit/page/feedback';
import { Timestamp } from '../kit/page/Timestamp';
import { RecordPage } from '../kit/resource/RecordPage';
import { failureOf } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import {
  SignageDeviceCreateDocument,
  SignageDevicePairDocument,
  SignageDeviceRecordDocument,
  SignageDeviceUnpairDocument,
  SignageDeviceUpdateDocument,
  type SignageDeviceFormFragment,
} from './devices.generated';
import { StreamPreview } from './Previews';
import { streams, tvs } from './resources';
import styles from './Signage.module.css';
import { SignageStreamOptionsDocument, SignageStreamRecordDocument } from './streams.generated';
import { toEntries } from './streamValues';
import { TvState } from './TvState';
import { useFirstBranchId } from './useFirstBranchId';

const REFRESH_MS = 60_000;

const orientations = optionsOf<ScreenOrientation>({
  LANDSCAPE: 'Querformat',
  PORTRAIT: 'Hochformat',
  PORTRAIT_FLIPPED: 'Hochformat, andersherum gedreht',
});

const settings = {
  name: '',
  branchId: null as string | null,
  streamId: null as string | null,
  orientation: 'LANDSCAPE' as ScreenOrientation,
};

export function TvPage() {
  const branchId = useFirstBranchId();
  return (
    <RecordPage
      resource={tvs}
      query={SignageDeviceRecordDocument}
      create={SignageDeviceCreateDocument}
      update={SignageDeviceUpdateDocument}
      blank={{ ...settings, branchId, pairingCode: '' }}
      toValues={(tv) => ({ ...valuesOf(tv, settings), pairingCode: '' })}
      toInput={({ pairingCode, ...input }) => input}
      toVariables={({ pairingCode }) => (pairingCode.trim() ? { pairingCode } : {})}
      title={(tv) => tv.name}
      badge={(tv) => <TvState tv={tv} />}
      width="wide"
    >
      {(form, tv) => (
        <div className={styles.split}>
          <Stack>
            {tv ? (
              <ConnectionCard tv={tv} />
            ) : (
              <Card title="Koppeln">
                <CodeField field={form.at('pairingCode')} />
              </Card>
            )}
            <Card title="Einstellungen">
              <TextField
                field={form.at('name')}
                label="Name"
                placeholder="Über der Theke"
                required
              />
              <BranchField
                field={form.at('branchId')}
                description="Ihr Sortiment und ihre Uhrzeit gelten für diesen TV."
              />
              <ReferenceField
                field={form.at('streamId')}
                query={SignageStreamOptionsDocument}
                label="Stream"
              />
              <SelectField
                field={form.at('orientation')}
                label="Ausrichtung"
                description="Im Hochformat wird das Bild gedreht, falls der TV das nicht selbst tut."
                options={orientations}
              />
            </Card>
          </Stack>
          <TvPreview {...form.value} />
        </div>
      )}
    </RecordPage>
  );
}

function CodeField({ field }: { field: Binding<string> }) {
  const address = (
    <Anchor href="/signage" target="_blank" underline="always" inherit>
      {window.location.host}/signage
    </Anchor>
  );
  return (
    <TextField
      field={field}
      label="Kopplungscode"
      description={<>Öffnen Sie im Browser des TVs {address}. Er zeigt dann diesen Code.</>}
      classNames={{ input: styles.code }}
      autoCapitalize="characters"
      autoComplete="off"
      spellCheck={false}
      data-autofocus
    />
  );
}

function ConnectionCard({ tv }: { tv: SignageDeviceFormFragment }) {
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
      <CodeField field={form.at('pairingCode')} />
    </FormDialog>
  );
}

function TvPreview({ streamId, branchId, orientation }: typeof settings) {
  const query = useQuery(
    SignageStreamRecordDocument,
    streamId ? { variables: { id: streamId } } : skipToken,
  );
  useErrorEntry(query, failureOf(streams, 'load'));
  const stream = streamId ? query.data?.record : undefined;
  return (
    <StreamPreview
      entries={stream ? toEntries(stream) : []}
      tv={{ branchId, isPortrait: orientation !== 'LANDSCAPE' }}
    />
  );
}
