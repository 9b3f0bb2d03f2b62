import type { TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import { MultiSelect, Select, type MultiSelectProps, type SelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';
import { useErrorEntry } from '../../../shared/api/errorEntries';
import { LOAD_FAILURE } from '../../../shared/api/errors';
import { anchor } from '../form/field';
import type { FieldProps } from './TextField';

/** A list query whose records have a `label`; `options.graphql` holds the common ones. */
export type OptionsQuery = TypedDocumentNode<
  { list: { edges: { node: { id: string; label: string } }[] } },
  { first: number; filter: { search?: string; ids?: string[] } }
>;

const clearButtonProps = { 'aria-label': 'Auswahl aufheben' };

/** The records that match what was typed, and the chosen ones, whose names must always show. */
function useOptions(query: OptionsQuery, ids: string[], typed: string) {
  const [search] = useDebouncedValue(typed.trim(), 200);
  const [wasOpened, setOpened] = useState(false);
  const fetchPolicy = 'cache-and-network';
  const matches = useQuery(
    query,
    wasOpened ? { variables: { first: 50, filter: { search } }, fetchPolicy } : skipToken,
  );
  const chosen = useQuery(
    query,
    ids.length > 0
      ? { variables: { first: Math.min(ids.length, 500), filter: { ids } }, fetchPolicy }
      : skipToken,
  );
  useErrorEntry(matches, LOAD_FAILURE);
  useErrorEntry(chosen, LOAD_FAILURE);

  const found = (matches.data ?? matches.previousData)?.list.edges ?? [];
  const known = (chosen.data ?? chosen.previousData)?.list.edges ?? [];
  const labels = new Map([...found, ...known].map(({ node }) => [node.id, node.label]));
  const foundIds = found.map(({ node }) => node.id);
  const unknown = chosen.data ? 'Nicht mehr vorhanden' : '…';
  const option = (value: string) => ({ value, label: labels.get(value) ?? unknown });
  const isSearching = matches.loading || search !== typed.trim();

  return {
    searchable: true,
    data: [...new Set([...foundIds, ...ids])].map(option),
    filter: () => foundIds.map(option),
    nothingFoundMessage: isSearching ? 'Suche läuft …' : 'Leider wurden keine Ergebnisse gefunden.',
    onDropdownOpen: () => setOpened(true),
  };
}

type ReferenceFieldProps = FieldProps<SelectProps, string | null> & { query: OptionsQuery };

/** Picks one record by its name, searching on the server. */
export function ReferenceField({ field, query, ...props }: ReferenceFieldProps) {
  const [typed, setTyped] = useState('');
  return (
    <Select
      {...anchor(field, props.label ?? props['aria-label'])}
      {...useOptions(query, field.value ? [field.value] : [], typed)}
      placeholder="Suchen …"
      clearable={!props.required}
      clearButtonProps={clearButtonProps}
      allowDeselect={false}
      value={field.value}
      error={field.error}
      onChange={(id) => field.set(id)}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onDropdownClose={() => setTyped('')}
      {...props}
    />
  );
}

type ReferencesFieldProps = FieldProps<MultiSelectProps, string[]> & { query: OptionsQuery };

export function ReferencesField({ field, query, ...props }: ReferencesFieldProps) {
  const [typed, setTyped] = useState('');
  return (
    <MultiSelect
      {...anchor(field, props.label ?? props['aria-label'])}
      {...useOptions(query, field.value, typed)}
      placeholder="Suchen …"
      value={field.value}
      error={field.error}
      onChange={(ids) => field.set(ids)}
      searchValue={typed}
      onSearchChange={setTyped}
      {...props}
    />
  );
}
