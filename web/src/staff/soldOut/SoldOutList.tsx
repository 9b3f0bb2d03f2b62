import { useQuery } from '@apollo/client/react';
import { Button, Skeleton, Stack, Switch, Text, TextInput } from '@mantine/core';
import { IconBasketCheck, IconCloudOff, IconSearch } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { refetchQuietly } from '../../shared/api/refetch';
import { EmptyState } from '../../shared/ui/EmptyState';
import { useStoreChanged } from '../app/useStoreChanged';
import { learnServerTime } from '../orders/serverTime';
import { DurationField, toInput, type Duration } from './DurationField';
import { findEntries, keyOf, markedEntries } from './entries';
import { EntryRow } from './EntryRow';
import { LIVE_QUERY } from './marks';
import styles from './SoldOut.module.css';
import { SoldOutListDocument, type SoldOutListQuery } from './soldOut.generated';

const MAX_SHOWN = 200;

/** A branch's products and options, to mark as sold out and back. Give it the branch as its key. */
export function SoldOutList({ branchId }: { branchId: string }) {
  const query = useQuery(SoldOutListDocument, { variables: { branchId }, ...LIVE_QUERY });
  const reload = () => void refetchQuietly(query);
  useStoreChanged(reload);
  const data = query.data ?? query.previousData;
  const now = data?.menu.now;
  useEffect(() => {
    if (now) learnServerTime(now);
  }, [now]);

  if (data) return <Entries branchId={branchId} {...data} />;
  if (!query.error) return <Skeleton h={320} role="status" aria-label="Wird geladen" />;
  const retry = (
    <Button variant="default" onClick={reload}>
      Erneut versuchen
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState
        as="p"
        icon={<IconCloudOff />}
        title="Produkte konnten nicht geladen werden."
        action={retry}
      />
    </div>
  );
}

function Entries({ branchId, menu, marks }: SoldOutListQuery & { branchId: string }) {
  const { timeZone, dayEndsAt, products } = menu;
  const [search, setSearch] = useState('');
  const [isMarkedOnly, setMarkedOnly] = useState(false);
  const [duration, setDuration] = useState<Duration>({ kind: 'tomorrow' });
  const entries = isMarkedOnly ? markedEntries(marks, search) : findEntries(products, search);
  const marksByKey = new Map(marks.map((mark) => [keyOf(mark), mark]));

  return (
    <Stack gap="sm">
      <TextInput
        type="search"
        size="md"
        aria-label="Produkt oder Option suchen"
        placeholder="Produkt oder Option suchen"
        leftSection={<IconSearch size={18} />}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <DurationField value={duration} {...{ timeZone, dayEndsAt }} onChange={setDuration} />
      <Switch
        size="md"
        withThumbIndicator={false}
        label={`Nur Ausverkauftes (${marks.length})`}
        checked={isMarkedOnly}
        onChange={({ target }) => setMarkedOnly(target.checked)}
      />
      {entries.length === 0 ? (
        <Nothing isSearch={search.trim() !== ''} isMarkedOnly={isMarkedOnly} />
      ) : (
        <ul className={styles.entries}>
          {entries.slice(0, MAX_SHOWN).map((entry) => (
            <EntryRow
              key={keyOf(entry.subject)}
              entry={entry}
              marks={marksByKey}
              timeZone={timeZone}
              inputFor={(subject) => ({ branchId, ...subject, ...toInput(duration, timeZone) })}
            />
          ))}
        </ul>
      )}
      {entries.length > MAX_SHOWN && (
        <Text c="dimmed">{entries.length - MAX_SHOWN} weitere finden Sie über die Suche.</Text>
      )}
    </Stack>
  );
}

function Nothing({ isSearch, isMarkedOnly }: { isSearch: boolean; isMarkedOnly: boolean }) {
  if (isSearch) return <EmptyState as="p" icon={<IconSearch />} title="Nichts gefunden" />;
  if (isMarkedOnly) return <EmptyState as="p" icon={<IconBasketCheck />} title="Alles ist da." />;
  return (
    <EmptyState as="p" icon={<IconBasketCheck />} title="Hier gibt es noch keine Produkte.">
      Sie erscheinen, sobald die Filiale öffentlich ist und einen Produktkatalog hat.
    </EmptyState>
  );
}
