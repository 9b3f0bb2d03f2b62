import { ActionIcon, Group, Input, Paper, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { formatMoney } from '../../../shared/format/money';
import { unitSymbol } from '../../../shared/format/units';
import { add } from '../../../shared/quantity/decimal';
import { linePrice } from '../../../shared/quantity/linePrice';
import { DecimalField } from '../../kit/fields/NumberFields';
import { ProductOptionsDocument } from '../../kit/fields/options.generated';
import { ReferenceField } from '../../kit/fields/ReferenceField';
import { SortableList } from '../../kit/fields/SortableList';
import { anchor, type Field } from '../../kit/form/field';
import { useStaff } from '../../session/staff';
import { useProductsById } from '../useProducts';
import type { ProductValues } from '../values';

export function BundleEditor({ form }: { form: Field<ProductValues> }) {
  const { currency } = useStaff().shop;
  const field = form.at('components');
  const components = field.value;
  const byId = useProductsById(components.map(({ productId }) => productId));
  const nameOf = ({ productId }: { productId: string }) => byId.get(productId)?.name ?? '…';
  const listPrice = components
    .map(({ productId, amount }) =>
      linePrice(byId.get(productId)?.price ?? '0', amount ?? '0', '1'),
    )
    .reduce(add, '0');

  function append(productId: string | null) {
    if (!productId || components.some((component) => component.productId === productId)) return;
    field.set([...components, { productId, amount: '1' }]);
  }

  return (
    <>
      <SortableList
        items={components}
        itemKey={({ productId }) => productId}
        itemName={nameOf}
        onReorder={(items) => field.set(items)}
      >
        {(component, handle, index) => {
          const productId = field.at(index).at('productId');
          return (
            <Paper withBorder p={4} {...anchor(productId, nameOf(component))}>
              <Group gap={6} wrap="nowrap">
                {handle}
                <div style={{ flex: 1 }}>
                  <Text>{nameOf(component)}</Text>
                  {productId.error && <Input.Error>{productId.error}</Input.Error>}
                </div>
                <DecimalField
                  field={field.at(index).at('amount')}
                  aria-label={`Menge ${nameOf(component)}`}
                  unit={unitSymbol(byId.get(component.productId)?.unit ?? 'PIECE')}
                  w={130}
                />
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  aria-label={`${nameOf(component)} entfernen`}
                  onClick={() => field.set(components.toSpliced(index, 1))}
                >
                  <IconTrash size={16} />
                </ActionIcon>
              </Group>
            </Paper>
          );
        }}
      </SortableList>
      <ReferenceField
        key={components.length}
        field={{
          value: null,
          set: append,
          path: field.path,
          error: components.length === 0 ? field.error : undefined,
        }}
        query={ProductOptionsDocument}
        label="Produkt ins Paket legen"
        description="Nur einfache Produkte. Das Paket ist verfügbar, solange es alle sind."
      />
      {components.length > 0 && (
        <Text c="dimmed">Einzeln kosten die Produkte {formatMoney(listPrice, currency)}.</Text>
      )}
    </>
  );
}
