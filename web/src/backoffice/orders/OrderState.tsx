import { Text } from '@mantine/core';
import type { ComponentProps } from 'react';
import type { OrderState } from '../../shared/api/schema.generated';
import { orderStateLabel } from '../../shared/format/labels';
import { Badge } from '../../shared/ui/Badge';
import { waitsForCustomer, type ActionOrder } from '../../staff/orders/actions';

type Tone = ComponentProps<typeof Badge>['tone'];
type Order = ActionOrder & { isMissed: boolean };

const tones: Record<OrderState, Tone> = {
  AWAITING_PAYMENT: 'neutral',
  AWAITING_CONFIRMATION: 'warning',
  CONFIRMED: 'info',
  IN_DELIVERY: 'success',
  COMPLETED: 'neutral',
  REJECTED: 'error',
  CANCELED: 'error',
  FAILED: 'error',
};

function describe(order: Order): [label: string, tone: Tone] {
  if (order.isMissed) return ['Verpasst', 'error'];
  if (waitsForCustomer(order)) {
    return [order.counterAppointment ? 'Termin vorgeschlagen' : 'Angebot gesendet', 'info'];
  }
  return [orderStateLabel(order.state, order.type), tones[order.state]];
}

export function OrderStateBadge({ order }: { order: Order }) {
  const [label, tone] = describe(order);
  return (
    <Badge tone={tone}>
      <Text span inherit textWrap="nowrap">
        {label}
      </Text>
    </Badge>
  );
}
