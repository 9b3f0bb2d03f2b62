import { Text } from '@mantine/core';
import type { ComponentProps } from 'react';
import type { OrderState } from '../../shared/api/schema.generated';
import { orderStateLabel } from '../../shared/format/labels';
import { Badge } from '../../shared/ui/Badge';
import type { OrderSummaryFragment } from './orders.generated';

const tones: Record<OrderState, ComponentProps<typeof Badge>['tone']> = {
  AWAITING_PAYMENT: 'neutral',
  AWAITING_CONFIRMATION: 'warning',
  CONFIRMED: 'info',
  IN_DELIVERY: 'success',
  COMPLETED: 'neutral',
  REJECTED: 'error',
  CANCELED: 'error',
  FAILED: 'error',
};

export function OrderStateBadge({ order }: { order: OrderSummaryFragment }) {
  if (order.isMissed) return <Badge tone="error">Verpasst</Badge>;
  return (
    <Badge tone={tones[order.state]}>
      <Text span inherit textWrap="nowrap">
        {orderStateLabel(order.state, order.type)}
      </Text>
    </Badge>
  );
}
