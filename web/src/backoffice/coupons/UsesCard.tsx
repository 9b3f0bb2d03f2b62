import { useQuery } from '@apollo/client/react';
import { Anchor, Group, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { orderStateLabel } from '../../shared/format/labels';
import { formatMoney } from '../../shared/format/money';
import { formatDate } from '../../shared/format/time';
import { Card } from '../kit/page/Card';
import { failureOf } from '../kit/resource/resource';
import { orders } from '../orders/resource';
import { CouponOrdersDocument, type CouponFormFragment } from './coupons.generated';
import { usesText } from './texts';

/** How often a coupon was redeemed, and the latest orders with it. */
export function UsesCard({ coupon }: { coupon: CouponFormFragment }) {
  const query = useQuery(CouponOrdersDocument, {
    variables: { id: coupon.id },
    fetchPolicy: 'no-cache',
  });
  useErrorEntry(query, failureOf(orders, 'list'));
  const latest = query.data?.orders.edges.map(({ node }) => node) ?? [];
  return (
    <Card
      title="Einlösungen"
      description="Stornierte, abgelehnte und fehlgeschlagene Bestellungen zählen nicht."
    >
      <Text fz="xl" fw={700}>
        {coupon.uses === 0 && !coupon.maximumUses ? 'Noch keine' : usesText(coupon)}
      </Text>
      {latest.map(({ id, uid, state, type, createdAt, branch, pricing, currency }) => (
        <Group key={id} justify="space-between" align="start" wrap="nowrap">
          <div>
            <Anchor component={Link} to={`${orders.path}/${id}`}>
              {uid}
            </Anchor>
            <Text size="xs" c="dimmed">
              {formatDate(createdAt, branch.timeZone)} · {orderStateLabel(state, type)}
            </Text>
          </div>
          <Text flex="none">−{formatMoney(pricing.discountGross, currency)}</Text>
        </Group>
      ))}
    </Card>
  );
}
