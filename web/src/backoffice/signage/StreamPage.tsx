import { skipToken, useQuery } from '@apollo/client/react';
import { Anchor, Stack, Text } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { FoldingRow } from '../kit/fields/FoldingRow';
import { NumberField } from '../kit/fields/NumberFields';
import { ReferenceField } from '../kit/fields/ReferenceField';
import { SortableList } from '../kit/fields/SortableList';
import { TextField } from '../kit/fields/TextField';
import { anchor, type Field } from '../kit/form/field';
import { ScheduleField } from '../kit/hours/ScheduleField';
import { Card } from '../kit/page/Card';
import { IconAction } from '../kit/page/IconAction';
import { RecordPage } from '../kit/resource/RecordPage';
import { failureOf } from '../kit/resource/resource';
import { StreamPreview } from './Previews';
import { durationText, segments, segmentTypes, streams } from './resources';
import { SignageSegmentOptionsDocument } from './resources.generated';
import { SignageSegmentListDocument } from './segments.generated';
import styles from './Signage.module.css';
import {
  SignageStreamCreateDocument,
  SignageStreamRecordDocument,
  SignageStreamUpdateDocument,
} from './streams.generated';
import { blank, toInput, toValues, type Entry, type StreamValues } from './streamValues';

const MOST_ENTRIES = 200;

export function StreamPage() {
  return (
    <RecordPage
      resource={streams}
      query={SignageStreamRecordDocument}
      create={SignageStreamCreateDocument}
      update={SignageStreamUpdateDocument}
      blank={blank}
      toValues={toValues}
      toInput={toInput}
      title={(stream) => stream.name}
      width="wide"
    >
      {(form) => (
        <div className={styles.split}>
          <Stack>
            <Card>
              <TextField field={form.at('name')} label="Name" required />
            </Card>
            <Playlist field={form.at('entries')} />
          </Stack>
          <StreamPreview entries={toInput(form.value).entries} />
        </div>
      )}
    </RecordPage>
  );
}

function useSegments(entries: Entry[]) {
  const ids = [...new Set(entries.map(({ segmentId }) => segmentId))].sort();
  const query = useQuery(
    SignageSegmentListDocument,
    ids.length > 0 ? { variables: { first: MOST_ENTRIES, filter: { ids } } } : skipToken,
  );
  useErrorEntry(query, failureOf(segments, 'list'));
  const edges = (query.data ?? query.previousData)?.list.edges ?? [];
  return new Map(edges.map(({ node }) => [node.id, node]));
}

function Playlist({ field }: { field: Field<StreamValues['entries']> }) {
  const known = useSegments(field.value);
  const [search, setSearch] = useState('');
  const nameOf = ({ segmentId }: Entry) => known.get(segmentId)?.name ?? segments.singular;

  function summaryOf({ segmentId, duration, schedule }: Entry) {
    const segment = known.get(segmentId);
    if (!segment) return undefined;
    const length = durationText(segment.type, duration ?? segment.duration);
    const parts = [segmentTypes[segment.type], length, schedule.length > 0 && 'nach Zeitplan'];
    return parts.filter(Boolean).join(' · ');
  }

  function add(segmentId: string | null) {
    if (!segmentId) return;
    setSearch('');
    field.set([...field.value, { key: randomId(), segmentId, duration: null, schedule: [] }]);
  }

  return (
    <Card title="Ablauf" description="Der TV spielt ihn von oben nach unten, in Schleife.">
      {field.value.length === 0 && <Text c="dimmed">Noch keine Filmsequenz in diesem Stream.</Text>}
      <div {...anchor(field, 'Ablauf')}>
        <SortableList
          items={field.value}
          itemKey={(entry) => entry.key}
          itemName={nameOf}
          onReorder={(entries) => field.set(entries)}
        >
          {(entry, handle, index) => (
            <FoldingRow
              handle={handle}
              title={nameOf(entry)}
              summary={summaryOf(entry)}
              isAtFault={Boolean(field.at(index).error)}
              actions={
                <IconAction
                  label={`${nameOf(entry)} entfernen`}
                  icon={IconTrash}
                  onClick={() => field.set(field.value.toSpliced(index, 1))}
                />
              }
            >
              <Stack gap="sm">
                <NumberField
                  field={field.at(index).at('duration')}
                  label="Dauer in diesem Stream"
                  placeholder={String(known.get(entry.segmentId)?.duration ?? '')}
                  unit="s"
                  maw={220}
                />
                <ScheduleField
                  field={field.at(index).at('schedule')}
                  label="Nur zu bestimmten Zeiten spielen"
                />
                <Anchor component={Link} to={`${segments.path}/${entry.segmentId}`}>
                  Filmsequenz bearbeiten
                </Anchor>
              </Stack>
            </FoldingRow>
          )}
        </SortableList>
      </div>
      <ReferenceField
        field={{ value: null, set: add }}
        query={SignageSegmentOptionsDocument}
        label="Filmsequenz hinzufügen"
        searchValue={search}
        onSearchChange={setSearch}
      />
    </Card>
  );
}
