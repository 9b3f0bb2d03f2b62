import { Button, NativeSelect } from '@mantine/core';
import { IconPhonePlus } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { Board } from '../../staff/board/Board';
import { BoardTools } from '../../staff/board/BoardTools';
import { ConnectionBadge } from '../../staff/board/Connection';
import { useBoard } from '../../staff/board/useBoard';
import { asId, useStored } from '../../staff/board/usePreferences';
import { Page } from '../kit/page/Page';
import { Forbidden } from '../kit/page/PageStates';
import { orders } from '../orders/resource';
import { useStaff } from '../session/staff';

export function BoardPage() {
  const { branches } = useStaff();
  const [storedId, setBranchId] = useStored('board.branch', asId);
  const branchId = branches.find(({ id }) => id === storedId)?.id ?? null;
  const board = useBoard('board', branchId);
  if (board.refusal) return <Forbidden />;

  const actions = (
    <>
      {branches.length > 1 && (
        <NativeSelect
          aria-label="Filiale"
          size="md"
          maw={220}
          data={[
            { value: '', label: 'Alle Filialen' },
            ...branches.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={branchId ?? ''}
          onChange={({ target }) => setBranchId(target.value || null)}
        />
      )}
      <BoardTools board={board} />
      <Button
        component={Link}
        to={`${orders.path}/new`}
        size="md"
        variant="default"
        leftSection={<IconPhonePlus size={20} />}
      >
        Telefonbestellung
      </Button>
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
