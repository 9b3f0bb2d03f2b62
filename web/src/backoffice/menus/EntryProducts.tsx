import { useApolloClient } from '@apollo/client/react';
import { Button, Group, Pagination, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { formatCount } from '../../shared/format/number';
import { SortableList } from '../kit/fields/SortableList';
import type { Field } from '../kit/form/field';
import { SearchInput } from '../kit/list/SearchInput';
import { Card } from '../kit/page/Card';
import { failureOf } from '../kit/resource/resource';
import { ProductIdsDocument } from '../products/products.generated';
import { products } from '../products/resource';
import { useProducts, useProductsById } from '../products/useProducts';
import { append, move, withProducts, type Entry } from './catalog';
import { ProductPicker } from './ProductPicker';
import { ProductRow } from './ProductRow';

/** Only this many products are loaded and drawn at a time, however long the category is. */
const PAGE_SIZE = 50;

interface EntryProductsProps {
  field: Field<Entry[]>;
  entry: Entry;
  nameOf: (categoryId: string) => string;
  onHoverCategory: (categoryId?: string) => void;
}

export function EntryProducts({ field, entry, nameOf, onHoverCategory }: EntryProductsProps) {
  const { categoryId, productIds } = entry;
  const client = useApolloClient();
  const [search, setSearch] = useState('');
  const [wantedPage, setPage] = useState(1);
  const [isPicking, setPicking] = useState(false);

  const pages = Math.max(1, Math.ceil(productIds.length / PAGE_SIZE));
  const page = Math.min(wantedPage, pages);
  const start = (page - 1) * PAGE_SIZE;
  const shownIds = productIds.slice(start, start + PAGE_SIZE);
  const byId = useProductsById(shownIds);
  const change = (apply: (ids: string[]) => string[]) =>
    field.update((catalog) => withProducts(catalog, categoryId, apply));

  async function sortByName() {
    const variables = { filter: { ids: productIds } };
    const { data } = await client.query({
      query: ProductIdsDocument,
      variables,
      fetchPolicy: 'no-cache',
    });
    const places = new Map(data?.productIds.map((id, place) => [id, place]));
    change((ids) => ids.toSorted((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0)));
  }

  const row = (id: string, handle: ReactNode) => (
    <ProductRow
      field={field}
      categoryId={categoryId}
      productId={id}
      product={byId.get(id)}
      nameOf={nameOf}
      handle={handle}
    />
  );

  return (
    <Card
      title={nameOf(categoryId)}
      action={
        <Group gap="xs">
          {productIds.length > 1 && (
            <Button
              variant="default"
              size="xs"
              onClick={() => void attempt(failureOf(products, 'list'), sortByName)}
            >
              A–Z sortieren
            </Button>
          )}
          <Button size="xs" onClick={() => setPicking(true)}>
            Produkte hinzufügen
          </Button>
        </Group>
      }
    >
      <Group>
        <SearchInput label="Im ganzen Katalog suchen" value={search} onSearch={setSearch} />
      </Group>
      {search.trim() ? (
        <Hits field={field} search={search} nameOf={nameOf} />
      ) : (
        <>
          <SortableList
            items={shownIds}
            itemKey={(id) => id}
            itemName={(id) => byId.get(id)?.name ?? '…'}
            onReorder={(ids) => change((all) => all.toSpliced(start, ids.length, ...ids))}
            dropTargets={{
              onHover: onHoverCategory,
              onDrop: (id, target) => field.set(move(field.value, id, categoryId, target)),
            }}
          >
            {row}
          </SortableList>
          {pages > 1 && (
            <Pagination
              total={pages}
              value={page}
              onChange={setPage}
              mx="auto"
              siblings={1}
              withControls={false}
              getItemProps={(number) => ({ 'aria-label': `Seite ${number}` })}
            />
          )}
          <Text c="dimmed" size="xs">
            {productIds.length > 0
              ? 'Ziehen Sie ein Produkt an seinen Platz oder auf eine andere Kategorie.'
              : 'Ohne Produkte erscheint die Kategorie nicht im Shop.'}
          </Text>
        </>
      )}
      {isPicking && (
        <ProductPicker
          title={`Produkte für „${nameOf(categoryId)}“`}
          presentIds={productIds}
          onPick={(ids) => field.update((catalog) => append(catalog, categoryId, ids))}
          onClose={() => setPicking(false)}
        />
      )}
    </Card>
  );
}

function Hits({
  field,
  search,
  nameOf,
}: Pick<EntryProductsProps, 'field' | 'nameOf'> & { search: string }) {
  const ids = [...new Set(field.value.flatMap(({ productIds }) => productIds))].sort();
  const { found, count, isLoading } = useProducts({ ids, search }, PAGE_SIZE);
  return (
    <Stack gap={8}>
      <Text c="dimmed" role="status">
        {isLoading && count === 0 ? 'Suche läuft …' : `${formatCount(count)} Treffer`}
        {count > found.length && `, hier die ersten ${found.length}`}
      </Text>
      {found.flatMap((product) =>
        field.value
          .filter(({ productIds }) => productIds.includes(product.id))
          .map(({ categoryId }) => (
            <ProductRow
              key={`${categoryId}-${product.id}`}
              field={field}
              categoryId={categoryId}
              productId={product.id}
              product={product}
              nameOf={nameOf}
            />
          )),
      )}
    </Stack>
  );
}
