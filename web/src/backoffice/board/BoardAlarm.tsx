import { useEffect } from 'react';
import { sessionStore } from '../../shared/storage/storage';
import { Alarm } from '../../staff/board/Alarm';
import { ConnectionWarning } from '../../staff/board/Connection';
import { useBoard } from '../../staff/board/useBoard';
import { useCalls } from '../../staff/board/useCalls';
import { useWakeLock } from '../../staff/board/useWakeLock';
import { useBoardBranch } from './useBoardBranch';

const ON_DUTY_KEY = 'board.onDuty';

/** Notes that this tab is the one that somebody takes orders in. */
export function useBoardDuty() {
  useEffect(() => void sessionStore.write(ON_DUTY_KEY, true), []);
}

interface BoardAlarmProps {
  /** The order that the page shows, which needs no bell. */
  shownOrderId?: string;
}

/** Keeps the board's bell ringing for whoever has left it to take a call or look at an order. */
export function BoardAlarm(props: BoardAlarmProps) {
  return sessionStore.read(ON_DUTY_KEY) ? <Bell {...props} /> : null;
}

function Bell({ shownOrderId }: BoardAlarmProps) {
  const [branch] = useBoardBranch();
  const board = useBoard('board', branch?.id);
  const others = board.orders?.filter(({ id }) => id !== shownOrderId) ?? [];
  const { calls, acknowledge } = useCalls(others, false);
  useWakeLock();
  return (
    <>
      {board.orders && <ConnectionWarning {...board} />}
      <Alarm calls={calls} hasSound={board.preferences.sound.isOn} onAcknowledge={acknowledge} />
    </>
  );
}
