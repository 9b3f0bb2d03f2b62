import { useApolloClient } from '@apollo/client/react';
import { Button, Checkbox, Group, Modal, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { useCategoryOptions } from '../categories/useCategoryOptions';
import { SelectField } from '../kit/fields/ChoiceFields';
import { SearchInput } from '../kit/list/SearchInput';
import { countOf, failureOf } from '../kit/resource/resource';
import { ProductPrice } from '../products/ProductPrice';
import { ProductIdsDocument } from '../products/products.generated';
import { products } from '../products/resource';
import { useProducts } from '../products/useProducts';

interface ProductPickerProps {
  title: string;
  /** Shown ticked, and not offered again. */
  presentIds: string[];
  onPick: (ids: string[]) => void;
  onClose: () => void;
}

export function ProductPicker({ title, presentIds, onPick, onClose }: ProductPickerProps) {
  const client = useApolloClient();
  const categoryOptions = useCategoryOptions();
  const [search, setSearch] = useState('');
  const [categoryId, setCategoryId] = useState<string | null>(null);
  const [picked, setPicked] = useState<string[]>([]);
  const filter = { search, categoryId };
  const { found, count, isLoading } = useProducts(filter);
  const present = new Set(presentIds);

  async function pickAll() {
    const { data } = await client.query({
      query: ProductIdsDocument,
      variables: { filter },
      fetchPolicy: 'no-cache',
    });
    setPicked((now) =>
      [...new Set([...now, ...(data?.productIds ?? [])])].filter((id) => !present.has(id)),
    );
  }

  return (
    <Modal opened title={title} size="lg" onClose={onClose}>
      <Stack gap="sm">
        <Group gap="xs">
          <SearchInput label="Produkte durchsuchen" value={search} onSearch={setSearch} />
          <SelectField
            field={{ value: categoryId, set: setCategoryId }}
            aria-label="Kategorie"
            options={[{ value: null, label: 'Alle Kategorien' }, ...categoryOptions]}
          />
        </Group>
        <Group justify="space-between">
          <Text c="dimmed" role="status">
            {isLoading && count === 0 ? 'Suche läuft …' : countOf(products, count)}
            {count > found.length && `, hier die ersten ${found.length}`}
          </Text>
          {count > 0 && (
            <Button
              variant="subtle"
              size="compact-sm"
              onClick={() => void attempt(failureOf(products, 'list'), pickAll)}
            >
              Alle auswählen
            </Button>
          )}
        </Group>
        <Stack
          gap="sm"
          h="min(45dvh, 420px)"
          p={4}
          style={{ overflowY: 'auto' }}
          tabIndex={0}
          role="group"
          aria-label="Produkte"
        >
          {found.map((product) => (
            <Checkbox
              key={product.id}
              label={product.name}
              description={
                <>
                  <ProductPrice product={product} />
                  {product.category && ` · ${product.category.name}`}
                </>
              }
              disabled={present.has(product.id)}
              checked={present.has(product.id) || picked.includes(product.id)}
              onChange={({ target }) =>
                setPicked(
                  target.checked
                    ? [...picked, product.id]
                    : picked.filter((id) => id !== product.id),
                )
              }
            />
          ))}
        </Stack>
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={onClose}>
            Abbrechen
          </Button>
          <Button
            disabled={picked.length === 0}
            onClick={() => {
              onPick(picked);
              onClose();
            }}
          >
            {countOf(products, picked.length)} hinzufügen
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
