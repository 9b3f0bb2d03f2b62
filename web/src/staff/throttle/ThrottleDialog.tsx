import { useApolloClient } from '@apollo/client/react';
import { Button, Checkbox, Group, Input, NativeSelect, SimpleGrid, Text } from '@mantine/core';
import { useId, useState } from 'react';
import { RefusedError } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import type { OrderType, ThrottleMode } from '../../shared/api/schema.generated';
import { orderTypeLabels } from '../../shared/format/labels';
import { namedOptions } from '../../shared/format/options';
import type { BoardModel } from '../board/useBoard';
import { ActionDialog } from '../orders/ActionDialog';
import { SetThrottleDocument } from './throttle.generated';

type Choices<Value> = readonly (readonly [value: Value, label: string])[];

const modes: Choices<ThrottleMode> = [
  ['BUSY', 'Dauert länger'],
  ['PAUSED', 'Pause'],
];

const extras: Choices<number> = [10, 15, 20, 30, 45, 60].map((extra) => [extra, `+${extra} Min.`]);

const durations: Choices<number | null> = [
  [15, '15 Min.'],
  [30, '30 Min.'],
  [45, '45 Min.'],
  [60, '1 Std.'],
  [120, '2 Std.'],
  [null, 'Bis Schluss'],
];

const effects: Record<ThrottleMode, string> = {
  BUSY: 'Bestellungen kommen weiter herein. Der Shop nennt die längere Wartezeit und bietet nur spätere Termine an.',
  PAUSED:
    'Die Karte bleibt sichtbar und sagt, wann es weitergeht. Sind Vorbestellungen eingeschaltet, bleiben sie für danach möglich.',
};

interface ThrottleDialogProps {
  title: string;
  branches: BoardModel['branches'];
  onDone: () => unknown;
  onClose: () => void;
}

/** Pauses order types or adds minutes to them. It replaces what held for those types before. */
export function ThrottleDialog({ branches, ...dialog }: ThrottleDialogProps) {
  const client = useApolloClient();
  const [branchId, setBranchId] = useState('');
  const [mode, setMode] = useState<ThrottleMode>('BUSY');
  const [spared, setSpared] = useState<OrderType[]>([]);
  const [extra, setExtra] = useState(20);
  const [durationMinutes, setDuration] = useState<number | null>(30);

  const branch = branches.length === 1 ? branches[0] : branches.find(({ id }) => id === branchId);
  const offered = branch?.orderTypes ?? [];
  const orderTypes = offered.filter((type) => !spared.includes(type));

  async function send() {
    if (!branch) throw new RefusedError([{ message: 'Bitte wählen Sie eine Filiale.' }]);
    if (orderTypes.length === 0) {
      throw new RefusedError([{ message: 'Bitte wählen Sie mindestens eine Bestellart.' }]);
    }
    const extraMinutes = mode === 'BUSY' ? extra : null;
    const input = { orderTypes, mode, extraMinutes, durationMinutes };
    await mutate(client, SetThrottleDocument, { branchId: branch.id, input });
  }

  return (
    <ActionDialog
      {...dialog}
      submitLabel={mode === 'BUSY' ? 'Wartezeit verlängern' : 'Pause starten'}
      failure="Die Änderung konnte nicht gespeichert werden."
      onSubmit={send}
    >
      {branches.length > 1 && (
        <NativeSelect
          label="Filiale"
          size="md"
          data={[{ value: '', label: 'Bitte wählen' }, ...namedOptions(branches)]}
          value={branchId}
          onChange={({ target }) => setBranchId(target.value)}
        />
      )}
      <Taps label="Was soll gelten?" choices={modes} value={mode} onChange={setMode} />
      <Text c="dimmed" mt={-8}>
        {effects[mode]}
      </Text>
      {offered.length > 1 && (
        <Checkbox.Group
          label="Für"
          size="md"
          value={orderTypes}
          onChange={(chosen) => setSpared(offered.filter((type) => !chosen.includes(type)))}
        >
          <Group py={6} gap="xs" justify="space-between">
            {offered.map((type) => (
              <Checkbox
                key={type}
                value={type}
                label={orderTypeLabels[type]}
                styles={{ label: { paddingLeft: 8 } }}
              />
            ))}
          </Group>
        </Checkbox.Group>
      )}
      {mode === 'BUSY' && (
        <Taps label="Zusätzliche Zeit" choices={extras} value={extra} onChange={setExtra} />
      )}
      <Taps label="Wie lange?" choices={durations} value={durationMinutes} onChange={setDuration} />
    </ActionDialog>
  );
}

interface TapsProps<Value> {
  label: string;
  choices: Choices<Value>;
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few values, on buttons large enough for a hurried finger. */
function Taps<Value>({ label, choices, value, onChange }: TapsProps<Value>) {
  const labelId = useId();
  return (
    <Input.Wrapper label={label} labelElement="div" labelProps={{ id: labelId }} size="md">
      <SimpleGrid
        role="group"
        aria-labelledby={labelId}
        cols={Math.min(choices.length, 3)}
        spacing="xs"
      >
        {choices.map(([choice, text]) => (
          <Button
            key={text}
            size="lg"
            px={0}
            fz="1rem"
            variant={choice === value ? 'filled' : 'default'}
            aria-pressed={choice === value}
            onClick={() => onChange(choice)}
          >
            {text}
          </Button>
        ))}
      </SimpleGrid>
    </Input.Wrapper>
  );
}
