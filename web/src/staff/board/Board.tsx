import { Button, Skeleton } from '@mantine/core';
import { IconCloudOff } from '@tabler/icons-react';
import { useState } from 'react';
import { EmptyState } from '../../shared/ui/EmptyState';
import { OrderDialog, type Question } from '../orders/OrderDialog';
import { useServerNow } from '../orders/serverTime';
import { PrinterWarnings } from '../print/PrinterWarnings';
import { SoldOutStrip } from '../soldOut/SoldOutStrip';
import { ThrottleBanners } from '../throttle/ThrottleBanners';
import { Alarm } from './Alarm';
import styles from './Board.module.css';
import { Cancellations } from './Cancellations';
import { Columns } from './Columns';
import { ConnectionWarning } from './Connection';
import type { BoardOrderFragment as Order } from './desk.generated';
import { OrderCard } from './OrderCard';
import type { BoardModel } from './useBoard';
import { useCalls } from './useCalls';
import { useWakeLock } from './useWakeLock';

interface BoardProps {
  board: BoardModel;
  /** The address of an order's own page, where there is one. */
  linkTo?: (order: Order) => string;
}

/** The current orders in columns, with everything that draws attention to them. */
export function Board({ board, linkTo }: BoardProps) {
  const { orders, isKitchen } = board;
  const now = useServerNow();
  const { calls, acknowledge } = useCalls(orders ?? [], isKitchen);
  // Kept here, so that a dialog outlives its card's move to another column.
  const [asked, setAsked] = useState<{ order: Order; question: Question }>();
  useWakeLock();
  if (!orders) return <Pending board={board} />;

  const card = (order: Order) => (
    <OrderCard
      key={order.id}
      order={order}
      board={board}
      now={now}
      href={linkTo?.(order)}
      isCalling={calls.some((call) => call.order === order)}
      onAsk={(question) => setAsked({ order, question })}
    />
  );
  return (
    <div className={styles.board}>
      <ConnectionWarning {...board} />
      <ThrottleBanners board={board} now={now} />
      <PrinterWarnings branchId={board.branch?.id} />
      <Alarm calls={calls} hasSound={board.preferences.sound.isOn} onAcknowledge={acknowledge} />
      <SoldOutStrip board={board} />
      <Cancellations board={board} now={now} />
      <Columns orders={orders} isKitchen={isKitchen} card={card} />
      {asked && (
        <OrderDialog {...asked} onDone={board.afterChange} onClose={() => setAsked(undefined)} />
      )}
    </div>
  );
}

function Pending({ board }: { board: BoardModel }) {
  if (board.status !== 'offline') {
    return <Skeleton h={320} radius="lg" role="status" aria-label="Wird geladen" />;
  }
  const retry = (
    <Button variant="default" onClick={() => void board.reload()}>
      Erneut versuchen
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState
        icon={<IconCloudOff />}
        title="Bestellungen konnten nicht geladen werden."
        action={retry}
      >
        Bitte überprüfen Sie Ihre Internetverbindung.
      </EmptyState>
    </div>
  );
}
