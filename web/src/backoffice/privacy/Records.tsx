import { Anchor, Button, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { sumText } from '../../shared/format/money';
import { RequestState } from '../inbox/RequestState';
import { requests, senderOf } from '../inbox/resource';
import { Card } from '../kit/page/Card';
import { Row, Rows } from '../kit/page/Rows';
import { Timestamp } from '../kit/page/Timestamp';
import { OrderStateBadge } from '../orders/OrderState';
import { orderName, orders } from '../orders/resource';
import type { FindingsFragment } from './privacy.generated';

const SHOWN_AT_FIRST = 5;

export function FoundOrders({ found }: { found: FindingsFragment }) {
  const rows = found.orders.map((order) => (
    <Row
      key={order.id}
      title={<RecordLink to={`${orders.path}/${order.id}`} name={orderName(order)} />}
      action={<OrderStateBadge order={order} />}
    >
      <Text c="dimmed">
        <Timestamp at={order.createdAt} timeZone={order.branch.timeZone} /> · {order.branch.name} ·{' '}
        {sumText(order.pricing.totalGross, order.pricing, order.currency)}
      </Text>
    </Row>
  ));
  return <RecordCard title={orders.plural} rows={rows} total={found.orderCount} />;
}

export function FoundRequests({ found }: { found: FindingsFragment }) {
  const rows = found.formRequests.map((request) => (
    <Row
      key={request.id}
      title={<RecordLink to={`${requests.path}/${request.id}`} name={senderOf(request)} />}
      action={<RequestState isDone={request.isDone} />}
    >
      <Text c="dimmed">
        <Timestamp at={request.createdAt} /> · {request.subject}
      </Text>
    </Row>
  ));
  return <RecordCard title={requests.plural} rows={rows} total={found.formRequestCount} />;
}

/** Opens another tab, because the way back would not find the search again. */
function RecordLink({ to, name }: { to: string; name: string }) {
  return (
    <Anchor component={Link} to={to} target="_blank" inherit>
      {name}
    </Anchor>
  );
}

function RecordCard({
  title,
  rows,
  total,
}: {
  title: string;
  rows: ReactElement[];
  total: number;
}) {
  const [showsAll, setShowsAll] = useState(false);
  if (total === 0) return null;
  const description =
    total > rows.length &&
    `Aufgelistet sind die neuesten ${rows.length}. Export und Anonymisieren umfassen alle.`;
  const toggle = rows.length > SHOWN_AT_FIRST && (
    <Button variant="subtle" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? 'Weniger anzeigen' : `Alle ${rows.length} anzeigen`}
    </Button>
  );
  return (
    <Card title={title} description={description} action={toggle}>
      <Rows>{showsAll ? rows : rows.slice(0, SHOWN_AT_FIRST)}</Rows>
    </Card>
  );
}
