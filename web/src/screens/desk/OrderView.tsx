import { Group, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { formatTime } from '../../shared/format/time';
import { Board } from '../../staff/board/Board';
import { BoardTools } from '../../staff/board/BoardTools';
import { ConnectionBadge } from '../../staff/board/Connection';
import { useBoard, type BoardModel } from '../../staff/board/useBoard';
import { useServerNow } from '../../staff/orders/serverTime';
import { KeyForm } from './KeyForm';
import styles from './Screen.module.css';

const viewNames = { FRONTDESK: 'Theke', BACKOFFICE: 'Küche' };

/** A refused key keeps being tried, so the view returns once it is switched on again. */
export function OrderView({ onKey }: { onKey: (key: string) => void }) {
  const board = useBoard(window.location.pathname);
  if (board.refusal) return <KeyForm refusal={board.refusal} onKey={onKey} />;
  return (
    <div className={styles.screen}>
      <Header board={board} />
      <main>
        <Board board={board} />
      </main>
    </div>
  );
}

function Header({ board }: { board: BoardModel }) {
  const { desk, branch, status } = board;
  const title = desk?.view && branch ? `${viewNames[desk.view]} · ${branch.name}` : 'Bestellungen';
  const now = useServerNow();
  useDocumentTitle(title);
  return (
    <header className={styles.header}>
      <Group gap="sm" flex="1 1 auto">
        <Title>{title}</Title>
        <ConnectionBadge status={status} />
      </Group>
      {branch && <time className={styles.clock}>{formatTime(new Date(now), branch.timeZone)}</time>}
      <Group gap="xs">
        <BoardTools board={board} />
      </Group>
    </header>
  );
}
