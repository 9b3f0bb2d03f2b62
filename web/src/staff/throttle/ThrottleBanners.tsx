import { useApolloClient } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { IconClockPlus, IconPlayerPauseFilled } from '@tabler/icons-react';
import { useId, useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { mutate } from '../../shared/api/mutate';
import { formatEndTime } from '../../shared/format/time';
import { groupThrottles, listOrderTypes, type ThrottleGroup } from '../../shared/hours/throttles';
import { whenText } from '../board/timing';
import type { BoardModel } from '../board/useBoard';
import { MINUTE_MS } from '../orders/serverTime';
import { ClearThrottleDocument } from './throttle.generated';
import styles from './ThrottleBanners.module.css';

/** What holds the board's branches back. It stays in view, so that nobody forgets a pause. */
export function ThrottleBanners({ board, now }: { board: BoardModel; now: number }) {
  const banners = board.branches.flatMap((branch) => {
    const running = branch.throttles.filter(({ endsAt }) => Date.parse(endsAt) > now);
    return groupThrottles(running, (one) => `${one.extraMinutes} ${one.endsAt}`).map((group) => (
      <Banner key={`${branch.id} ${group.orderType}`} {...{ board, branch, group, now }} />
    ));
  });
  return (
    <div role="status" aria-label="Pause und Andrang" className={styles.banners}>
      {banners}
    </div>
  );
}

/** Tonight needs no date, even if it is past midnight. */
function endText(endsAt: string, timeZone: string, now: number): string {
  const isWithinADay = Date.parse(endsAt) - now < 24 * 60 * MINUTE_MS;
  return isWithinADay
    ? `${formatEndTime(endsAt, timeZone)}\u00a0Uhr`
    : whenText(endsAt, timeZone, now);
}

interface BannerProps {
  board: BoardModel;
  branch: BoardModel['branches'][number];
  group: ThrottleGroup;
  now: number;
}

function Banner({ board, branch, group, now }: BannerProps) {
  const client = useApolloClient();
  const textId = useId();
  const [isEnding, setEnding] = useState(false);
  const isPaused = group.mode === 'PAUSED';
  const isAll = group.orderTypes.length === branch.orderTypes.length;

  async function end() {
    setEnding(true);
    await attempt('Die Änderung konnte nicht gespeichert werden.', async () => {
      for (const orderType of group.orderTypes) {
        await mutate(client, ClearThrottleDocument, { branchId: branch.id, orderType });
      }
      await board.afterChange();
    });
    setEnding(false);
  }

  return (
    <div className={styles.banner} data-paused={isPaused || undefined}>
      {isPaused ? <IconPlayerPauseFilled aria-hidden /> : <IconClockPlus aria-hidden />}
      <p id={textId}>
        <strong>
          {isPaused ? 'Pause' : `+${group.extraMinutes}\u00a0Min.`} bis{' '}
          {endText(group.endsAt, branch.timeZone, now)}
        </strong>{' '}
        <span>
          {!board.branch && `${branch.name} · `}
          {isAll ? 'Alle Bestellarten' : listOrderTypes(group.orderTypes)}
        </span>
      </p>
      <Button
        size="md"
        px="sm"
        variant="default"
        aria-describedby={textId}
        loading={isEnding}
        onClick={() => void end()}
      >
        Beenden
      </Button>
    </div>
  );
}
