import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { namedOptionsOr } from '../../shared/format/options';
import { SelectField } from '../kit/fields/ChoiceFields';
import { DateField } from '../kit/fields/DateField';
import { useStaff } from '../session/staff';
import styles from './Dashboard.module.css';
import type { Preset } from './periods';
import type { Scope } from './useScope';

const CUSTOM = 'Eigener Zeitraum';

interface ScopeBarProps {
  scope: Scope;
  presets: Preset[];
  /** Further controls. */
  children?: ReactNode;
}

export function ScopeBar({ scope, presets, children }: ScopeBarProps) {
  const { branches } = useStaff();
  const [chosen, setChosen] = useState<string>();
  // On the first of a month, two presets mean the same day.
  const matching = presets.filter(({ from, to }) => from === scope.from && to === scope.to);
  const preset = matching.find(({ label }) => label === chosen) ?? matching[0];
  const current = chosen === CUSTOM || !preset ? CUSTOM : preset.label;

  function choose(label: string) {
    setChosen(label);
    const next = presets.find((candidate) => candidate.label === label);
    if (next) scope.change({ from: next.from, to: next.to });
  }

  return (
    <div className={styles.bar}>
      <SelectField
        label="Zeitraum"
        field={{ value: current, set: choose }}
        options={[...presets, { label: CUSTOM }].map(({ label }) => ({ value: label, label }))}
      />
      {branches.length > 1 && (
        <SelectField
          label="Filiale"
          field={{ value: scope.branchId, set: (branch) => scope.change({ branch }) }}
          options={namedOptionsOr('Alle Filialen', branches)}
        />
      )}
      {current === CUSTOM && <CustomPeriod scope={scope} />}
      {children}
    </div>
  );
}

function CustomPeriod({ scope }: { scope: Scope }) {
  const [from, setFrom] = useState<string | null>(scope.from);
  const [to, setTo] = useState<string | null>(scope.to);
  return (
    <form
      className={styles.days}
      onSubmit={(event) => {
        event.preventDefault();
        scope.change({ from, to });
      }}
    >
      <DateField label="Von" field={{ value: from, set: setFrom }} required withAsterisk={false} />
      <DateField label="Bis" field={{ value: to, set: setTo }} required withAsterisk={false} />
      <Button type="submit" variant="default">
        Anzeigen
      </Button>
    </form>
  );
}
