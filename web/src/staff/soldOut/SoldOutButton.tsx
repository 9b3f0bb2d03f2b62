import { ActionIcon, Button, Drawer } from '@mantine/core';
import { IconBasketOff } from '@tabler/icons-react';
import { useState } from 'react';
import type { BoardModel } from '../board/useBoard';
import { BranchSoldOutList } from './BranchSoldOutList';

const LABEL = 'Ausverkauft';

/** Opens the list beside the board, which goes on ringing behind it. */
export function SoldOutButton({ board: { desk, branch } }: { board: BoardModel }) {
  const [isOpen, setOpen] = useState(false);
  if (!desk) return null;
  const opener = { variant: 'default', onClick: () => setOpen(true) } as const;
  return (
    <>
      <Button {...opener} size="md" visibleFrom="lg" leftSection={<IconBasketOff size={20} />}>
        {LABEL}
      </Button>
      <ActionIcon {...opener} size="input-md" hiddenFrom="lg" aria-label={LABEL} title={LABEL}>
        <IconBasketOff size={22} />
      </ActionIcon>
      <Drawer
        opened={isOpen}
        position="right"
        size={480}
        title={LABEL}
        styles={{ title: { fontSize: '1.25rem', fontWeight: 650 } }}
        onClose={() => setOpen(false)}
      >
        <BranchSoldOutList branches={branch ? [branch] : desk.branches} />
      </Drawer>
    </>
  );
}
