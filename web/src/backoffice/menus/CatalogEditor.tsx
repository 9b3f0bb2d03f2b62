import { useQuery } from '@apollo/client/react';
import { ActionIcon, Button, Input, Select, Text, UnstyledButton } from '@mantine/core';
import { IconListDetails, IconPlus, IconX } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { namedOptions } from '../../shared/format/options';
import { scrollBehavior } from '../../shared/ui/scroll';
import { NewCategoryDialog } from '../categories/NewCategoryDialog';
import { categories as categoryResource } from '../categories/resource';
import { SortableList } from '../kit/fields/SortableList';
import { anchor, type Field } from '../kit/form/field';
import { Card } from '../kit/page/Card';
import { Empty } from '../kit/page/PageStates';
import { countOf, failureOf } from '../kit/resource/resource';
import { products } from '../products/resource';
import { addMissing, append, type Entry } from './catalog';
import styles from './CatalogEditor.module.css';
import { EntryProducts } from './EntryProducts';
import { FiledProductsDocument } from './menus.generated';

/** The categories on the left, and the products of one of them on the right. */
export function CatalogEditor({ field }: { field: Field<Entry[]> }) {
  const catalog = field.value;
  const query = useQuery(FiledProductsDocument, { fetchPolicy: 'cache-and-network' });
  useErrorEntry(query, failureOf(categoryResource, 'list'));
  const [chosenId, setChosenId] = useState<string>();
  const [dropTarget, setDropTarget] = useState<string>();
  const productsTop = useRef<HTMLDivElement>(null);
  const [isCreating, setCreating] = useState(false);

  const categories = query.data?.categories.edges.map(({ node }) => node) ?? [];
  const filed = categories
    .map(({ id, productIds }) => ({ categoryId: id, productIds }))
    .sort((a, b) => Number(a.categoryId) - Number(b.categoryId));
  const nameOf = (categoryId: string) =>
    categories.find(({ id }) => id === categoryId)?.name ?? '…';
  const unused = categories.filter(
    ({ id }) => !catalog.some(({ categoryId }) => categoryId === id),
  );
  const current = catalog.find(({ categoryId }) => categoryId === chosenId) ?? catalog[0];
  const completed = addMissing(catalog, filed);
  const missingCount = size(completed) - size(catalog);

  function open(categoryId: string) {
    setChosenId(categoryId);
    // On a phone the products lie below the categories, out of sight.
    productsTop.current?.scrollIntoView({ block: 'nearest', behavior: scrollBehavior() });
  }

  function addCategory(id: string) {
    const productIds = categories.find((category) => category.id === id)?.productIds ?? [];
    field.update((now) => append(now, id, productIds));
    setChosenId(id);
  }

  const addAll = missingCount > 0 && (
    <Button variant="default" onClick={() => field.set(completed)}>
      {countOf(products, missingCount)} übernehmen
    </Button>
  );

  return (
    <div className={styles.panes} {...anchor(field, 'Inhalt')}>
      <div className={styles.categories}>
        <Card
          title="Kategorien"
          action={
            <Button
              variant="subtle"
              size="compact-sm"
              leftSection={<IconPlus size={14} />}
              onClick={() => setCreating(true)}
            >
              Neue Kategorie
            </Button>
          }
        >
          {field.error && <Input.Error>{field.error}</Input.Error>}
          <SortableList
            items={catalog}
            itemKey={({ categoryId }) => categoryId}
            itemName={({ categoryId }) => nameOf(categoryId)}
            onReorder={(entries) => {
              setChosenId(current?.categoryId);
              field.set(entries);
            }}
          >
            {({ categoryId, productIds }, handle, index) => (
              <div
                className={styles.row}
                data-current={categoryId === current?.categoryId || undefined}
                data-drop-target={categoryId}
                data-drop-hover={categoryId === dropTarget || undefined}
              >
                {handle}
                <UnstyledButton
                  className={styles.choose}
                  aria-pressed={categoryId === current?.categoryId}
                  onClick={() => open(categoryId)}
                >
                  {nameOf(categoryId)}{' '}
                  <Text span c="dimmed" style={{ flex: 'none' }}>
                    {productIds.length}
                  </Text>
                </UnstyledButton>
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  aria-label={`${nameOf(categoryId)} entfernen`}
                  onClick={() => field.set(catalog.toSpliced(index, 1))}
                >
                  <IconX size={16} />
                </ActionIcon>
              </div>
            )}
          </SortableList>
          {unused.length > 0 && (
            <Select
              key={catalog.length}
              aria-label="Kategorie hinzufügen"
              placeholder="Kategorie hinzufügen"
              searchable
              value={null}
              data={namedOptions(unused)}
              onChange={(id) => id && addCategory(id)}
            />
          )}
        </Card>
      </div>
      {current ? (
        <div>
          <div ref={productsTop} className={styles.productsTop} />
          <EntryProducts
            key={current.categoryId}
            field={field}
            entry={current}
            nameOf={nameOf}
            onHoverCategory={setDropTarget}
          />
        </div>
      ) : (
        <Card>
          <Empty icon={IconListDetails} title="Der Katalog ist noch leer" action={addAll}>
            Fügen Sie Kategorien samt ihren Produkten hinzu. Die Reihenfolge ändern Sie danach durch
            Ziehen.
          </Empty>
        </Card>
      )}
      {isCreating && (
        <NewCategoryDialog
          onClose={() => setCreating(false)}
          onCreated={async (id) => {
            addCategory(id);
            await query.refetch();
          }}
        />
      )}
    </div>
  );
}

function size(catalog: Entry[]) {
  return catalog.reduce((sum, { productIds }) => sum + productIds.length, 0);
}
