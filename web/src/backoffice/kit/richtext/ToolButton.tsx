import { ActionIcon } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';

interface ToolButtonProps {
  label: string;
  icon: Icon;
  /** Leave it out for a button that is no switch. */
  isActive?: boolean;
  onClick: () => void;
}

/** A button above a text, which leaves the cursor where it is. */
export function ToolButton({ label, icon: Icon, isActive, onClick }: ToolButtonProps) {
  return (
    <ActionIcon
      variant={isActive ? 'light' : 'subtle'}
      color="dark"
      title={label}
      aria-label={label}
      aria-pressed={isActive}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      <Icon size={17} />
    </ActionIcon>
  );
}
