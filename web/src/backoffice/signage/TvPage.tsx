import { skipToken, useQuery } from '@apollo/client/react';
import { Stack } from '@mantine/core';
import { useErrorEntry } from '../../shared/api/errorEntries';
import type { ScreenOrientation } from '../../shared/api/schema.generated';
import { optionsOf } from '../../shared/format/options';
import { BranchField } from '../kit/fields/BranchField';
import { SelectField } from '../kit/fields/ChoiceFields';
import { ReferenceField } from '../kit/fields/ReferenceField';
import { TextField } from '../kit/fields/TextField';
import { valuesOf } from '../kit/form/values';
import { Card } from '../kit/page/Card';
import { RecordPage } from '../kit/resource/RecordPage';
import { failureOf } from '../kit/resource/resource';
import { ConnectionCard } from './ConnectionCard';
import {
  SignageDeviceCreateDocument,
  SignageDeviceRecordDocument,
  SignageDeviceUpdateDocument,
} from './devices.generated';
import { PairingCodeField } from './PairingCodeField';
import { StreamPreview } from './Previews';
import { streams, tvs } from './resources';
import { SignageStreamOptionsDocument } from './resources.generated';
import styles from './Signage.module.css';
import { SignageStreamRecordDocument } from './streams.generated';
import { toEntries } from './streamValues';
import { TvState } from './TvState';
import { useFirstBranchId } from './useFirstBranchId';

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
                <PairingCodeField field={form.at('pairingCode')} />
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
