import { IconCopy, IconTrash } from '@tabler/icons-react';
import { IconAction } from '../kit/page/IconAction';

interface CopyAndRemoveProps {
  name: string;
  /** Missing where the list is full. */
  onCopy?: () => void;
  onRemove: () => void;
}

export function CopyAndRemove({ name, onCopy, onRemove }: CopyAndRemoveProps) {
  return (
    <>
      <IconAction label={`${name} duplizieren`} icon={IconCopy} onClick={onCopy} />
      <IconAction label={`${name} entfernen`} icon={IconTrash} onClick={onRemove} />
    </>
  );
}
