import { UnstyledButton } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import styles from './FoldingRow.module.css';

interface FoldingRowProps {
  /** The handle that moves the row. */
  handle: ReactNode;
  title: string;
  summary?: ReactNode;
  actions?: ReactNode;
  startsOpen?: boolean;
  /** Opens the row, so that its error can be seen. */
  isAtFault?: boolean;
  children: ReactNode;
}

/** One line of a list that unfolds into its fields. */
export function FoldingRow(props: FoldingRowProps) {
  const { handle, title, summary, actions, startsOpen = false, isAtFault, children } = props;
  const [isOpen, setOpen] = useState(startsOpen);
  if (isAtFault && !isOpen) setOpen(true);
  return (
    <div className={styles.row} role="group" aria-label={title}>
      <div className={styles.head}>
        {handle}
        <UnstyledButton
          className={styles.opener}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <span className={styles.words}>
            <strong>{title}</strong> {summary && <span>{summary}</span>}
          </span>
          <IconChevronDown size={16} aria-hidden />
        </UnstyledButton>
        {actions}
      </div>
      {isOpen && <div className={styles.fields}>{children}</div>}
    </div>
  );
}
