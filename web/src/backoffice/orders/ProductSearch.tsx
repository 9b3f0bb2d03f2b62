import { useQuery } from '@apollo/client/react';
import { Group, Select, Text } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useState, type KeyboardEvent, type Ref } from 'react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { refetchQuietly } from '../../shared/api/refetch';
import { namedOptions } from '../../shared/format/options';
import { finds } from '../../shared/format/search';
import { unitPriceText } from '../../shared/item/itemTexts';
import { useStoreChanged } from '../../staff/app/useStoreChanged';
import { OrderProductsDocument, type OrderProductFragment as Product } from './editing.generated';

const MAX_SHOWN = 50;

interface ProductSearchProps {
  branch: string;
  appointment: string | null;
  currency: string;
  error?: string;
  ref?: Ref<HTMLInputElement>;
  onPick: (product: Product) => void;
}

/** Finds a product of the branch's menu by name or article number. Enter takes the first match. */
export function ProductSearch(props: ProductSearchProps) {
  const { branch, appointment, currency, error, ref, onPick } = props;
  const [search, setSearch] = useState('');
  const query = useQuery(OrderProductsDocument, {
    variables: { branch, at: appointment },
    fetchPolicy: 'no-cache',
  });
  useErrorEntry(query, 'Produkte konnten nicht geladen werden.');
  useStoreChanged(() => void refetchQuietly(query));

  const matches = (query.data?.products ?? [])
    .filter(({ name, uid }) => finds(search, `${name} ${uid ?? ''}`))
    .slice(0, MAX_SHOWN);
  const byId = (id: string | null) => matches.find((product) => product.id === id);

  function pick(product?: Product) {
    setSearch('');
    if (product) onPick(product);
  }

  // Fast typing can leave the select without a chosen option. Where it has one, its pick follows.
  function pickFirstOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.ctrlKey || event.metaKey || !search || !matches[0]) return;
    event.preventDefault();
    pick(matches[0]);
  }

  function renderOption(id: string) {
    const product = byId(id);
    if (!product) return null;
    return (
      <Group justify="space-between" wrap="nowrap" w="100%">
        <span>
          {product.name}
          {!product.isAvailable && (product.isSoldOut ? ' (ausverkauft)' : ' (nicht verfügbar)')}
        </span>
        <Text span inherit flex="none">
          {unitPriceText(product, currency)}
        </Text>
      </Group>
    );
  }

  return (
    <Select
      aria-label="Produkt hinzufügen"
      placeholder="Produkt hinzufügen …"
      data-field="items"
      leftSection={<IconSearch size={16} />}
      ref={ref}
      error={error}
      searchable
      openOnFocus={false}
      selectFirstOptionOnChange
      nothingFoundMessage={query.loading ? 'Wird geladen …' : 'Kein Produkt gefunden'}
      data={namedOptions(matches)}
      filter={({ options }) => options}
      renderOption={({ option }) => renderOption(option.value)}
      value={null}
      searchValue={search}
      onSearchChange={setSearch}
      onChange={(id) => pick(byId(id))}
      onKeyDown={pickFirstOnEnter}
    />
  );
}
