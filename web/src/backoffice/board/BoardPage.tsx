import { ActionIcon, Button, NativeSelect } from '@mantine/core';
import { IconPhonePlus } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { namedOptions } from '../../shared/format/options';
import { Board } from '../../staff/board/Board';
import { BoardTools, FILTER_WIDTH } from '../../staff/board/BoardTools';
import { ConnectionBadge } from '../../staff/board/Connection';
import { useBoard } from '../../staff/board/useBoard';
import { Page } from '../kit/page/Page';
import { Forbidden } from '../kit/page/PageStates';
import { ENTRY_PATH, orders } from '../orders/resource';
import { useStaff } from '../session/staff';
import { useBoardDuty } from './BoardAlarm';
import { useBoardBranch } from './useBoardBranch';

const phoneOrder = { component: Link, to: ENTRY_PATH, variant: 'default' } as const;

export function BoardPage() {
  const { branches } = useStaff();
  const [branch, setBranchId] = useBoardBranch();
  const board = useBoard('board', branch?.id);
  useBoardDuty();
  if (board.refusal) return <Forbidden />;

  const actions = (
    <>
      {branches.length > 1 && (
        <NativeSelect
          {...FILTER_WIDTH}
          aria-label="Filiale"
          size="md"
          maw={{ base: 190, sm: 240 }}
          data={[{ value: '', label: 'Alle Filialen' }, ...namedOptions(branches)]}
          value={branch?.id ?? ''}
          onChange={({ target }) => setBranchId(target.value || null)}
        />
      )}
      <BoardTools board={board} />
      <Button {...phoneOrder} size="md" visibleFrom="sm" leftSection={<IconPhonePlus size={20} />}>
        Telefonbestellung
      </Button>
      <ActionIcon {...phoneOrder} size="input-md" hiddenFrom="sm" aria-label="Telefonbestellung">
        <IconPhonePlus size={22} />
      </ActionIcon>
    </>
  );
  return (
    <Page
      title={orders.plural}
      width="full"
      badge={<ConnectionBadge status={board.status} />}
      actions={actions}
    >
      <Board board={board} linkTo={({ id }) => `#${orders.path}/${id}`} />
    </Page>
  );
}
