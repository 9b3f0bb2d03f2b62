import { Group, Stack, Text, type TextProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { adjustmentRows } from '../../shared/format/adjustments';
import { formatMoney, sumText } from '../../shared/format/money';
import { taxLabel } from '../../shared/format/number';
import type { OrderSumsFragment } from './orders.generated';

interface SumsProps {
  pricing: OrderSumsFragment;
  isDelivery: boolean;
  currency: string;
}

export function Sums({ pricing, isDelivery, currency }: SumsProps) {
  const adjustments = adjustmentRows(pricing, currency);
  return (
    <Stack gap={4}>
      {(isDelivery || adjustments.length > 0) && (
        <Row value={sumText(pricing.gross, pricing, currency)}>Zwischensumme</Row>
      )}
      {isDelivery && <Row value={formatMoney(pricing.deliveryGross, currency)}>Liefergebühr</Row>}
      {adjustments.map(({ label, value }) => (
        <Row key={label} value={value}>
          {label}
        </Row>
      ))}
      <Row fw={700} size="md" value={sumText(pricing.payable, pricing, currency)}>
        Gesamt
      </Row>
      {pricing.taxes.map(({ rate, tax }) => (
        <Row key={rate} c="dimmed" size="xs" value={formatMoney(tax, currency)}>
          inkl. {taxLabel(rate)}
        </Row>
      ))}
    </Stack>
  );
}

export function Row(props: TextProps & { value: string; children: ReactNode }) {
  const { value, children, ...look } = props;
  return (
    <Group justify="space-between" align="start" wrap="nowrap">
      <Text {...look}>{children}</Text>
      <Text {...look} flex="none">
        {value}
      </Text>
    </Group>
  );
}
