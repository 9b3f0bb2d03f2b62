import { ActionIcon, Button } from '@mantine/core';
import { IconClockPause } from '@tabler/icons-react';
import { useState } from 'react';
import type { BoardModel } from '../board/useBoard';
import { ThrottleDialog } from './ThrottleDialog';

const LABEL = 'Pause & Andrang';

/** Opens the dialog that pauses or slows one of the board's branches. */
export function ThrottleButton({ board }: { board: BoardModel }) {
  const [isOpen, setOpen] = useState(false);
  const branches = board.branches.filter(({ orderTypes }) => orderTypes.length > 0);
  if (branches.length === 0) return null;

  const opener = { variant: 'default', onClick: () => setOpen(true) } as const;
  return (
    <>
      <Button {...opener} size="md" visibleFrom="xl" leftSection={<IconClockPause size={20} />}>
        {LABEL}
      </Button>
      <ActionIcon {...opener} size="input-md" hiddenFrom="xl" aria-label={LABEL} title={LABEL}>
        <IconClockPause size={22} />
      </ActionIcon>
      {isOpen && (
        <ThrottleDialog
          title={LABEL}
          branches={branches}
          onDone={board.afterChange}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
