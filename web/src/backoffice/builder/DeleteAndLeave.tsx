import type { ComponentProps } from 'react';
import { useNavigate } from 'react-router-dom';
import { UNGUARDED } from '../kit/form/LeaveGuard';
import { listAddress } from '../kit/list/useListState';
import { DeleteDialog } from '../kit/resource/DeleteDialog';

/** Deletes the record that is being edited, and goes back to its list. */
export function DeleteAndLeave(props: Omit<ComponentProps<typeof DeleteDialog>, 'onDeleted'>) {
  const navigate = useNavigate();
  const list = listAddress(props.resource.path);
  return (
    <DeleteDialog
      {...props}
      onDeleted={() => void navigate(list, { ...UNGUARDED, replace: true })}
    />
  );
}
