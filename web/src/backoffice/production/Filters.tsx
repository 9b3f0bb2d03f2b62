import { ActionIcon, Button, Group } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { namedOptionsOr } from '../../shared/format/options';
import { addDays } from '../../shared/format/time';
import { SelectField } from '../kit/fields/ChoiceFields';
import { DateField } from '../kit/fields/DateField';
import { useStaff } from '../session/staff';
import type { Selection } from './useSelection';

export function Filters({
  selection,
  departments,
}: {
  selection: Selection;
  departments: string[];
}) {
  const { branches } = useStaff();
  const { today, day, branchId, department, select } = selection;
  const departmentNames = [...new Set(department ? [...departments, department] : departments)];
  const arrow = { variant: 'default', size: 'input-sm' };

  return (
    <Group gap="sm" align="start">
      <Group gap={6} align="start" wrap="nowrap">
        <ActionIcon
          {...arrow}
          aria-label="Vorheriger Tag"
          onClick={() => select('day', addDays(day, -1))}
        >
          <IconChevronLeft size={16} />
        </ActionIcon>
        <DateField
          aria-label="Tag"
          w={140}
          field={{ value: day, set: (next) => next && select('day', next) }}
        />
        <ActionIcon
          {...arrow}
          aria-label="Nächster Tag"
          onClick={() => select('day', addDays(day, 1))}
        >
          <IconChevronRight size={16} />
        </ActionIcon>
        <Button variant="default" onClick={() => select('day', today)}>
          Heute
        </Button>
      </Group>
      {branches.length > 1 && (
        <SelectField<string | null>
          aria-label="Filiale"
          field={{ value: branchId, set: (next) => select('branch', next) }}
          options={namedOptionsOr('Alle Filialen', branches)}
        />
      )}
      {departmentNames.length > 0 && (
        <SelectField<string | null>
          aria-label="Abteilung"
          field={{ value: department, set: (next) => select('department', next) }}
          options={[
            { value: null, label: 'Alle Abteilungen' },
            ...departmentNames.map((name) => ({ value: name, label: name })),
          ]}
        />
      )}
    </Group>
  );
}
