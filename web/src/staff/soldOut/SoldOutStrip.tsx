import { useQuery } from '@apollo/client/react';
import { ActionIcon } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import { refetchQuietly } from '../../shared/api/refetch';
import { useStoreChanged } from '../app/useStoreChanged';
import type { BoardModel } from '../board/useBoard';
import { endText, LIVE_QUERY, useMarking, type Mark } from './marks';
import styles from './SoldOut.module.css';
import { SoldOutMarksDocument } from './soldOut.generated';

/** What is sold out in the board's branches, each with its way back. Usually nothing. */
export function SoldOutStrip({ board }: { board: BoardModel }) {
  const query = useQuery(SoldOutMarksDocument, LIVE_QUERY);
  useStoreChanged(() => void refetchQuietly(query));
  const branches = board.branch ? [board.branch] : (board.desk?.branches ?? []);
  const marks = (query.data ?? query.previousData)?.marks ?? [];

  const chips = branches.flatMap(({ id, name, timeZone }) =>
    marks
      .filter(({ branchId }) => branchId === id)
      .map((mark) => {
        const end = endText(mark.endsAt, timeZone);
        return <Chip key={mark.id} mark={mark} note={board.branch ? end : `${name}, ${end}`} />;
      }),
  );
  if (chips.length === 0) return null;
  return (
    <section aria-label="Derzeit ausverkauft" className={styles.strip}>
      <strong>Ausverkauft</strong>
      <ul>{chips}</ul>
    </section>
  );
}

function Chip({ mark, note }: { mark: Mark; note: string }) {
  const { isBusy, remove } = useMarking();
  return (
    <li>
      <span className={styles.words}>
        <strong>{mark.name}</strong>
        <span>{note}</span>
      </span>
      <ActionIcon
        variant="subtle"
        color="dark"
        size={44}
        title="Wieder da"
        aria-label={`Wieder da: ${mark.name}`}
        loading={isBusy}
        onClick={() => remove(mark)}
      >
        <IconArrowBackUp size={22} />
      </ActionIcon>
    </li>
  );
}
