import { Anchor, Divider, Group, Stack, Text, type TextProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatMoney, sumText } from '../../shared/format/money';
import { taxLabel } from '../../shared/format/number';
import { amountText } from '../../shared/format/units';
import { itemPriceText } from '../../shared/item/itemTexts';
import { Card } from '../kit/page/Card';
import type { OrderDetailFragment as Order } from './orders.generated';

export function OrderLines({ order }: { order: Order }) {
  const { items, pricing, currency } = order;
  return (
    <Card title="Produkte">
      {items.map((item, index) => (
        <div key={index}>
          <Row
            fw={600}
            value={itemPriceText({ gross: item.gross, model: item.calculationModel }, currency)}
          >
            {amountText(item)} {item.name}
          </Row>
          <LineDetails item={item} />
        </div>
      ))}
      <Divider />
      <Stack gap={4}>
        <Row value={sumText(pricing.gross, pricing, currency)}>Zwischensumme</Row>
        {order.type === 'DELIVERY' && (
          <Row value={formatMoney(pricing.deliveryGross, currency)}>Liefergebühr</Row>
        )}
        <Row fw={700} size="md" value={sumText(pricing.totalGross, pricing, currency)}>
          Gesamt
        </Row>
        {pricing.taxes.map(({ rate, tax }) => (
          <Row key={rate} c="dimmed" size="xs" value={formatMoney(tax, currency)}>
            inkl. {taxLabel(rate)}
          </Row>
        ))}
      </Stack>
    </Card>
  );
}

function Row({ value, children, ...look }: TextProps & { value: string; children: ReactNode }) {
  return (
    <Group justify="space-between" align="start" wrap="nowrap">
      <Text {...look}>{children}</Text>
      <Text {...look} flex="none">
        {value}
      </Text>
    </Group>
  );
}

function LineDetails({ item: { parts, components } }: { item: Order['items'][number] }) {
  return (
    <Text component="div" c="dimmed" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
      {parts
        .filter(({ values, uploads }) => values.length + uploads.length > 0)
        .map(({ name, values, uploads }, index) => (
          <div key={index}>
            {name}: {values.join(', ')}
            {uploads.map((file) => (
              <Anchor key={file.id} href={file.url} underline="always" mr="xs" download>
                {file.name}
              </Anchor>
            ))}
          </div>
        ))}
      {components.map((component) => `${amountText(component)} ${component.name}`).join(', ')}
    </Text>
  );
}
