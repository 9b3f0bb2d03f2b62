import type { TypedDocumentNode } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import { Group, SegmentedControl, Skeleton } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';
import { errorMessage } from '../../shared/api/errors';
import type { SignageSegmentInput } from '../../shared/api/schema.generated';
import { namedOptions } from '../../shared/format/options';
import { playsAt } from '../../shared/signage/playlist';
import { Notice } from '../../shared/ui/Notice';
import { SelectField } from '../kit/fields/ChoiceFields';
import { Card } from '../kit/page/Card';
import { useStaff } from '../session/staff';
import {
  SegmentPreviewDocument,
  StreamPreviewDocument,
  type StreamPreviewQuery,
} from './preview.generated';
import { PreviewScreen } from './PreviewScreen';
import styles from './Signage.module.css';
import type { Entry } from './streamValues';
import { useFirstBranchId } from './useFirstBranchId';

const TYPING_PAUSE_MS = 300;

const orientations = [
  { value: 'landscape', label: 'Quer' },
  { value: 'portrait', label: 'Hoch' },
];

/** A TV's own settings. With them, the preview also keeps to the times of day. */
interface Tv {
  branchId: string | null;
  isPortrait: boolean;
}

export function SegmentPreview({ input }: { input: SignageSegmentInput }) {
  return <Preview query={SegmentPreviewDocument} subject={{ input }} />;
}

export function StreamPreview({ entries, tv }: { entries: Entry[]; tv?: Tv }) {
  return <Preview query={StreamPreviewDocument} subject={{ entries }} tv={tv} />;
}

interface PreviewProps<Subject> {
  query: TypedDocumentNode<StreamPreviewQuery, Subject & { branchId?: string | null }>;
  subject: Subject;
  tv?: Tv;
}

/** What is being edited, as the server would hand it to a TV. */
function Preview<Subject extends object>({ query, subject, tv }: PreviewProps<Subject>) {
  const { branches } = useStaff();
  const [chosen, setChosen] = useState<Partial<Tv>>({});
  const firstBranchId = useFirstBranchId();
  const { branchId = firstBranchId, isPortrait = false } = tv ?? chosen;
  const [settled] = useDebouncedValue(JSON.stringify({ ...subject, branchId }), TYPING_PAUSE_MS);
  const answer = useQuery(query as TypedDocumentNode<StreamPreviewQuery, Record<string, unknown>>, {
    variables: JSON.parse(settled) as Record<string, unknown>,
    fetchPolicy: 'no-cache',
  });
  const data = answer.data ?? answer.previousData;
  const slides = data?.preview.program.slides ?? [];

  const controls = !tv && (
    <Group gap="xs">
      {branches.length > 1 && (
        <SelectField
          field={{ value: branchId, set: (id) => setChosen({ ...chosen, branchId: id }) }}
          aria-label="Filiale der Vorschau"
          size="xs"
          options={namedOptions(branches)}
        />
      )}
      <SegmentedControl
        aria-label="Ausrichtung der Vorschau"
        size="xs"
        data={orientations}
        value={isPortrait ? 'portrait' : 'landscape'}
        onChange={(value) => setChosen({ ...chosen, isPortrait: value === 'portrait' })}
      />
    </Group>
  );

  return (
    <div className={styles.preview}>
      <Card title="Vorschau" action={controls}>
        {data && (
          <PreviewScreen
            slides={tv ? slides.filter((slide) => playsAt(slide, Date.now())) : slides}
            branding={data}
            isPortrait={isPortrait}
          />
        )}
        {!data && !answer.error && <Skeleton h={320} role="status" aria-label="Wird geladen" />}
        {answer.error && (
          <Notice tone="error">
            {errorMessage(answer.error, 'Vorschau konnte nicht geladen werden.')}
          </Notice>
        )}
        {data?.preview.notices.map((notice) => (
          <Notice key={notice} tone="warning">
            {notice}
          </Notice>
        ))}
        {slides.length === 0 && data?.preview.notices.length === 0 && (
          <Notice>Solange es nichts zu spielen gibt, zeigt der TV Ihr Logo.</Notice>
        )}
      </Card>
    </div>
  );
}
