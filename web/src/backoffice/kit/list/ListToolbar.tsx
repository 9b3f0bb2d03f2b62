import { Button, NativeSelect } from '@mantine/core';
import { IconFilter } from '@tabler/icons-react';
import { useState } from 'react';
import styles from './List.module.css';
import { SearchInput } from './SearchInput';
import type { ListFilter } from './types';
import type { ListState } from './useListState';

interface ListToolbarProps {
  state: ListState;
  searchLabel: string;
  filters: ListFilter<unknown>[];
  /** The sortable columns. Offered here only where the table's head does not show them all. */
  sorts: { field: string; label: string }[];
  sort: string;
  alwaysOffersSort: boolean;
}

export function ListToolbar(props: ListToolbarProps) {
  const { state, filters, sorts } = props;
  const [isUnfolded, setUnfolded] = useState(false);
  const active = filters.filter(({ name }) => state.get(name)).length;
  return (
    <div className={styles.toolbar} data-unfolded={isUnfolded || undefined}>
      <SearchInput
        label={props.searchLabel}
        value={state.get('q') ?? ''}
        onSearch={(q) => state.set({ q })}
      />
      {filters.length + sorts.length > 0 && (
        <Button
          variant="default"
          px="sm"
          className={styles.unfold}
          aria-label="Filtern und sortieren"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          <IconFilter size={16} /> {active > 0 && active}
        </Button>
      )}
      {filters.map(({ name, label, options = [], control }) => (
        <div key={name} className={styles.filter}>
          {control?.({ value: state.get(name), set: (value) => state.set({ [name]: value }) }) ?? (
            <NativeSelect
              aria-label={label}
              data={[{ value: '', label: `${label}: Alle` }, ...options]}
              value={state.get(name) ?? ''}
              onChange={({ target }) => state.set({ [name]: target.value })}
            />
          )}
        </div>
      ))}
      {sorts.length > 0 && (
        <div className={styles.filter} data-narrow-only={!props.alwaysOffersSort || undefined}>
          <NativeSelect
            aria-label="Sortierung"
            data={sorts.flatMap(({ field, label }) => [
              { value: field, label: `${label}, aufsteigend` },
              { value: `-${field}`, label: `${label}, absteigend` },
            ])}
            value={props.sort}
            onChange={({ target }) => state.set({ sort: target.value })}
          />
        </div>
      )}
    </div>
  );
}
