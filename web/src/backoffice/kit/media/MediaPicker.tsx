import { Button, Group, Loader, Modal, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { refetchQuietly } from '../../../shared/api/refetch';
import { SearchInput } from '../list/SearchInput';
import { libraries, useLibrary, type MediaKind } from './library';
import styles from './Media.module.css';
import { UploadZone } from './UploadZone';

interface MediaPickerProps {
  kind: MediaKind;
  isMultiple?: boolean;
  onPick: (ids: string[]) => void;
  onClose: () => void;
}

const BATCH = 40;
const MOST = 480;

/** Chooses from the library or uploads into it. It is open while mounted. */
export function MediaPicker({ kind, isMultiple, onPick, onClose }: MediaPickerProps) {
  const { singular, plural } = libraries[kind];
  const [search, setSearch] = useState('');
  const [count, setCount] = useState(BATCH);
  const [chosen, setChosen] = useState<string[]>([]);
  const { items, hasMore, isLoading, query } = useLibrary(kind, count, { search });

  function finish(ids: string[]) {
    onPick(ids);
    onClose();
  }

  function choose(id: string) {
    if (!isMultiple) return finish([id]);
    setChosen((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]));
  }

  function adopt(id: string) {
    choose(id);
    if (isMultiple) void refetchQuietly(query);
  }

  return (
    <Modal
      opened
      title={`${isMultiple ? plural : singular} auswählen`}
      size={760}
      onClose={onClose}
    >
      <Stack gap="sm">
        <UploadZone kind={kind} isMultiple={isMultiple} onUploaded={adopt} />
        <Group>
          <SearchInput label={`${plural} durchsuchen`} value={search} onSearch={setSearch} />
        </Group>
        {!items && isLoading && (
          <Loader mx="auto" my="xl" role="status" aria-label="Wird geladen" />
        )}
        {items?.length === 0 && (
          <Text c="dimmed" ta="center" py="xl">
            {search ? 'Leider wurden keine Ergebnisse gefunden.' : `Noch keine ${plural}.`}
          </Text>
        )}
        <div className={styles.grid}>
          {items?.map(({ id, name, preview }) => (
            <button
              key={id}
              type="button"
              className={styles.tile}
              aria-pressed={isMultiple ? chosen.includes(id) : undefined}
              onClick={() => choose(id)}
            >
              <img src={preview} alt="" loading="lazy" />
              <span className={styles.caption}>{name || singular}</span>
            </button>
          ))}
        </div>
        {hasMore && count < MOST && (
          <Button variant="default" loading={isLoading} onClick={() => setCount(count + BATCH)}>
            Mehr anzeigen
          </Button>
        )}
        {isMultiple && (
          <Group justify="end" gap="xs" className={styles.footer}>
            <Text mr="auto">{chosen.length} ausgewählt</Text>
            <Button disabled={chosen.length === 0} onClick={() => finish(chosen)}>
              Übernehmen
            </Button>
          </Group>
        )}
      </Stack>
    </Modal>
  );
}
