import { useApolloClient } from '@apollo/client/react';
import { Button, Divider } from '@mantine/core';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { mutate } from '../../shared/api/mutate';
import { amountText, isMeasure } from '../../shared/format/units';
import { itemPriceText } from '../../shared/item/itemTexts';
import { Card } from '../kit/page/Card';
import { ask, notify } from '../kit/page/feedback';
import { failureOf } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import {
  OrderItemAddDocument,
  OrderItemRemoveDocument,
  type OrderProductFragment,
} from './editing.generated';
import { lineInput, type LineValues } from './line';
import { LineDialog, type OpenLine } from './LineDialog';
import { LineRow } from './LineRow';
import type { OrderDetailFragment as Order } from './orders.generated';
import { ProductDialog } from './ProductDialog';
import { ProductSearch } from './ProductSearch';
import { orders } from './resource';
import { Sums } from './Sums';
import { TipAction } from './TipAction';

export function OrderLines({ order }: { order: Order }) {
  const { id, revision, items, currency, areItemsEditable } = order;
  const client = useApolloClient();
  const [open, setOpen] = useState<OpenLine>();
  const lines = items.flatMap((item, index) => {
    const terms = order.itemTerms[index];
    return terms ? { index, item, terms } : [];
  });

  async function remove({ index, item }: OpenLine) {
    const isAgreed = await ask({
      title: 'Position entfernen?',
      text: `${amountText(item)} ${item.name} wird aus der Bestellung entfernt.`,
      confirm: 'Entfernen',
      isDestructive: true,
    });
    if (!isAgreed) return;
    await attempt(failureOf(orders, 'update'), async () => {
      await mutate(client, OrderItemRemoveDocument, { id, revision, index });
      notify('Position entfernt');
    });
  }

  return (
    <Card title="Produkte">
      {lines.map((line) => (
        <LineRow
          key={line.index}
          line={line.item}
          price={itemPriceText({ ...line.item, model: line.item.calculationModel }, currency)}
          onEdit={areItemsEditable ? () => setOpen(line) : undefined}
          onRemove={items.length > 1 ? () => void remove(line) : undefined}
        >
          {areItemsEditable && <Settle line={line} onOpen={setOpen} />}
        </LineRow>
      ))}
      {areItemsEditable && <AddLine order={order} />}
      <Divider />
      <Sums pricing={order.pricing} isDelivery={order.type === 'DELIVERY'} currency={currency} />
      <TipAction order={order} />
      {open && <LineDialog order={order} line={open} onClose={() => setOpen(undefined)} />}
    </Card>
  );
}

/** Leads to what a line still lacks for a firm price. */
function Settle({ line, onOpen }: { line: OpenLine; onOpen: (line: OpenLine) => void }) {
  const { gross, calculationModel, name } = line.item;
  if (gross !== null && calculationModel === 'FIXED') return null;
  const isWeighing = gross !== null && line.terms.salesUnits.some(({ unit }) => isMeasure(unit));
  const label = isWeighing ? 'Gewicht eintragen' : 'Preis eintragen';
  return (
    <Button
      size="xs"
      variant="default"
      mt={4}
      aria-label={`${label}: ${name}`}
      onClick={() => onOpen({ ...line, isWeighing })}
    >
      {label}
    </Button>
  );
}

function AddLine({ order: { id, branch, appointment, currency } }: { order: Order }) {
  const client = useApolloClient();
  const [product, setProduct] = useState<OrderProductFragment>();
  // The order's copy of the branch may hold an identifier that has since changed.
  const current = useStaff().branches.find((own) => own.id === branch.id);
  if (!current) return null;

  async function add(productId: string, line: LineValues) {
    await mutate(client, OrderItemAddDocument, { id, input: { productId, ...lineInput(line) } });
    notify('Position hinzugefügt');
  }

  return (
    <>
      <ProductSearch
        branch={current.identifier}
        appointment={appointment}
        currency={currency}
        onPick={setProduct}
      />
      {product && (
        <ProductDialog
          product={product}
          currency={currency}
          onSave={(line) => add(product.id, line)}
          onClose={() => setProduct(undefined)}
        />
      )}
    </>
  );
}
