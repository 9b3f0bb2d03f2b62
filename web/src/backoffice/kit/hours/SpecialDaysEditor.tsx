import { ActionIcon, Switch, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { formatDay } from '../../../shared/format/time';
import styles from './Hours.module.css';
import type { Shift, SpecialDay } from './plan';
import { ShiftsInput, shortShift } from './ShiftsInput';

interface SpecialDaysEditorProps {
  days: SpecialDay[];
  onChange: (days: SpecialDay[]) => void;
  /** Days before this one are marked as past. */
  today: string;
  closedLabel?: string;
  path?: string;
}

export function SpecialDaysEditor(props: SpecialDaysEditorProps) {
  const { days, onChange, today, closedLabel, path } = props;
  return (
    <div className={styles.days}>
      {days.map(({ date, shifts }, index) => {
        const name = formatDay(date);
        const set = (next: Shift[]) => onChange(days.with(index, { date, shifts: next }));
        return (
          <div key={date} className={styles.day}>
            <Switch
              className={styles.name}
              withThumbIndicator={false}
              label={name}
              checked={shifts.length > 0}
              onChange={({ target }) => set(target.checked ? [shortShift] : [])}
            />
            <ShiftsInput
              day={name}
              shifts={shifts}
              onChange={set}
              closedLabel={closedLabel}
              path={path}
            />
            <Text c="dimmed" className={styles.note}>
              {date < today ? 'Vergangen' : formatDay(date, { weekday: 'long' })}
            </Text>
            <ActionIcon
              className={styles.tool}
              variant="subtle"
              color="gray"
              size={36}
              aria-label={`${name} entfernen`}
              onClick={() => onChange(days.toSpliced(index, 1))}
            >
              <IconTrash size={16} />
            </ActionIcon>
          </div>
        );
      })}
    </div>
  );
}
