import { ActionIcon, Menu, Switch } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import styles from './Hours.module.css';
import { stretchesOf, weekdays, type Shift } from './plan';
import { ShiftsInput, usualShift } from './ShiftsInput';

interface WeekEditorProps {
  week: Shift[][];
  onChange: (week: Shift[][]) => void;
  closedLabel?: string;
  path?: string;
}

/** Seven rows, each with its times and a bar that shows them on the day. */
export function WeekEditor({ week, onChange, closedLabel, path }: WeekEditorProps) {
  return (
    <div className={styles.days}>
      <div className={styles.scale} aria-hidden>
        <div>
          {[0, 6, 12, 18, 24].map((hour) => (
            <span key={hour}>{hour}</span>
          ))}
        </div>
      </div>
      {weekdays.map(({ name }, weekday) => {
        const shifts = week[weekday] ?? [];
        const set = (next: Shift[]) => onChange(week.with(weekday, next));
        const copyTo = (days: number) => () =>
          onChange(week.map((other, index) => (index < days ? shifts : other)));
        const likely = week.slice(0, weekday).findLast((day) => day.length > 0) ?? [usualShift];
        return (
          <div key={name} className={styles.day}>
            <Switch
              className={styles.name}
              withThumbIndicator={false}
              label={name}
              checked={shifts.length > 0}
              onChange={({ target }) => set(target.checked ? likely : [])}
            />
            <ShiftsInput
              day={name}
              shifts={shifts}
              onChange={set}
              closedLabel={closedLabel}
              path={path}
            />
            <div className={styles.bar} aria-hidden>
              {stretchesOf(shifts, week.at(weekday - 1) ?? []).map(({ start, end }, index) => (
                <span
                  key={index}
                  style={{ left: `${start * 100}%`, right: `${100 - end * 100}%` }}
                />
              ))}
            </div>
            <Menu>
              <Menu.Target>
                <ActionIcon
                  className={styles.tool}
                  variant="subtle"
                  color="gray"
                  size={36}
                  aria-label={`${name} auf andere Tage übertragen`}
                >
                  <IconCopy size={16} />
                </ActionIcon>
              </Menu.Target>
              <Menu.Dropdown>
                <Menu.Item onClick={copyTo(5)}>Auf Montag bis Freitag übertragen</Menu.Item>
                <Menu.Item onClick={copyTo(7)}>Auf alle Tage übertragen</Menu.Item>
              </Menu.Dropdown>
            </Menu>
          </div>
        );
      })}
    </div>
  );
}
