import { VisuallyHidden } from '@mantine/core';
import { IconArrowDownRight, IconArrowUpRight } from '@tabler/icons-react';
import styles from './Dashboard.module.css';
import { formatShare, magnitude, useFormat, type Unit } from './figures';

interface TotalProps {
  total: string;
  previous?: string;
  unit: Unit;
  /** Which way is good news. */
  better?: 'more' | 'less' | 'neither';
}

/** A figure, and how it compares with the period before. */
export function Total({ total, previous, unit, better = 'more' }: TotalProps) {
  const format = useFormat(unit);
  const change =
    previous && magnitude(previous) > 0 ? magnitude(total) / magnitude(previous) - 1 : 0;
  const hasRisen = change > 0;
  const Arrow = hasRisen ? IconArrowUpRight : IconArrowDownRight;
  const tone = hasRisen === (better === 'more') ? 'good' : 'bad';
  return (
    <p className={styles.total}>
      <strong>{format(total)}</strong>
      {Math.abs(change) >= 0.005 && (
        <span className={styles.change} data-tone={better === 'neither' ? undefined : tone}>
          <Arrow size={14} aria-hidden />
          {formatShare(Math.abs(change))}
          <VisuallyHidden>{hasRisen ? ' mehr' : ' weniger'}</VisuallyHidden>
        </span>
      )}
      {previous !== undefined && <span>davor {format(previous)}</span>}
    </p>
  );
}
