import { ActionIcon } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';

interface IconActionProps {
  label: string;
  icon: Icon;
  /** Without it the button is disabled, but keeps the focus. */
  onClick?: () => void;
}

export function IconAction({ label, icon: Icon, onClick }: IconActionProps) {
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      title={label}
      aria-label={label}
      aria-disabled={!onClick}
      data-disabled={!onClick || undefined}
      bg={onClick ? undefined : 'transparent'}
      onClick={onClick}
    >
      <Icon size={18} />
    </ActionIcon>
  );
}
