import { Button, Group, Text } from '@mantine/core';
import { IconSticker2, IconX } from '@tabler/icons-react';
import { useState } from 'react';
import { NumberField } from '../kit/fields/NumberFields';
import type { Binding } from '../kit/form/field';
import { Card } from '../kit/page/Card';
import { IconAction } from '../kit/page/IconAction';
import { Empty } from '../kit/page/PageStates';
import { Row, Rows } from '../kit/page/Rows';
import { ProductPicker } from '../menus/ProductPicker';
import type { LabelTextFragment } from './labels.generated';

interface ProductsCardProps {
  labels: LabelTextFragment[];
  /** By product; one where missing. */
  copies: Binding<Record<string, number>>;
  onChoose: (productIds: string[]) => void;
}

export function ProductsCard({ labels, copies, onChoose }: ProductsCardProps) {
  const [isPicking, setPicking] = useState(false);
  const ids = labels.map(({ productId }) => productId);

  const controls = ({ productId, name }: LabelTextFragment) => (
    <Group gap={4} wrap="nowrap">
      <NumberField
        aria-label={`Anzahl für ${name}`}
        w={100}
        unit="Stk."
        emptyValue={1}
        field={{
          value: copies.value[productId] ?? 1,
          set: (count) => copies.set({ ...copies.value, [productId]: count ?? 1 }),
        }}
      />
      <IconAction
        label={`${name} entfernen`}
        icon={IconX}
        onClick={() => onChoose(ids.filter((id) => id !== productId))}
      />
    </Group>
  );
  const actions = (
    <Group gap="xs">
      {labels.length > 0 && (
        <Button variant="subtle" size="xs" onClick={() => onChoose([])}>
          Alle entfernen
        </Button>
      )}
      <Button variant="default" size="xs" onClick={() => setPicking(true)}>
        Produkte hinzufügen
      </Button>
    </Group>
  );

  return (
    <Card title="Produkte" action={actions}>
      {labels.length === 0 ? (
        <Empty icon={IconSticker2} title="Noch nichts ausgewählt">
          Fügen Sie Produkte hinzu, oder haken Sie sie in der Produktliste an und wählen Sie dort
          „Etiketten drucken“.
        </Empty>
      ) : (
        <Rows>
          {labels.map((label) => (
            <Row key={label.productId} title={label.name} action={controls(label)}>
              <Facts label={label} />
            </Row>
          ))}
        </Rows>
      )}
      {isPicking && (
        <ProductPicker
          title="Produkte hinzufügen"
          presentIds={ids}
          onPick={(picked) => onChoose([...ids, ...picked])}
          onClose={() => setPicking(false)}
        />
      )}
    </Card>
  );
}

function Facts({ label: { price, basePrice, allergens } }: { label: LabelTextFragment }) {
  const letters = allergens?.length ? `Allergene: ${allergens.join(' ')}` : null;
  return (
    <>
      <Text>{[price, basePrice, letters].filter(Boolean).join(' · ')}</Text>
      {!allergens && <Text c="red.8">Für dieses Produkt sind keine Allergene erfasst.</Text>}
    </>
  );
}
