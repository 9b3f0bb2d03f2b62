import { Group, Input, SegmentedControl, Stack, Text } from '@mantine/core';
import type { TokenScope } from '../../shared/api/schema.generated';
import { anchor, type Binding } from '../kit/form/field';
import { isNeeded, scopeIn, withScope, type Area } from './scopes';

const NONE = 'NONE';

export function ScopesField({ field, areas }: { field: Binding<TokenScope[]>; areas: Area[] }) {
  return (
    <Stack gap={6} {...anchor(field, 'Bereiche')}>
      {field.error && <Input.Error>{field.error}</Input.Error>}
      {areas.map((area) => (
        <Group key={area.read} justify="space-between" gap="xs" wrap="nowrap">
          <div>
            <Text>{area.label}</Text>
            {isNeeded(area, field.value) && (
              <Input.Description>Für Geräte oder Webhooks nötig</Input.Description>
            )}
          </div>
          <SegmentedControl
            aria-label={area.label}
            size="xs"
            flex="none"
            transitionDuration={0}
            color={scopeIn(area, field.value) && 'dark'}
            value={scopeIn(area, field.value) ?? NONE}
            data={[
              { value: NONE, label: 'Nichts', disabled: isNeeded(area, field.value) },
              { value: area.read, label: 'Lesen' },
              { value: area.write ?? 'UNAVAILABLE', label: 'Ändern', disabled: !area.write },
            ]}
            onChange={(value) => {
              const scope = [area.read, area.write].find((offered) => offered === value);
              field.set(withScope(field.value, area, scope));
            }}
          />
        </Group>
      ))}
    </Stack>
  );
}
