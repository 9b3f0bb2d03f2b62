import { Anchor, Group, Text } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Allergen, Unit } from '../../shared/api/schema.generated';
import { allergensNote } from '../../shared/format/allergens';
import { amountText } from '../../shared/format/units';
import { IconAction } from '../kit/page/IconAction';
import { Row } from './Sums';

interface Named {
  name: string;
  amount: string;
  unit: Unit;
}

interface Choice {
  name: string;
  values: string[];
  allergens?: Allergen[];
  uploads: { id: string; name: string; url?: string }[];
}

const isAnswered = ({ values, uploads }: Choice) => values.some(Boolean) || uploads.length > 0;

interface LineRowProps {
  line: Named & { parts: Choice[]; components: Named[] };
  price: string;
  /** Without it the line can only be read. */
  onEdit?: () => void;
  onRemove?: () => void;
  children?: ReactNode;
}

export function LineRow({ line, price, onEdit, onRemove, children }: LineRowProps) {
  return (
    <Group align="start" wrap="nowrap" gap="xs">
      <div style={{ flex: 1, minWidth: 0, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        <Row fw={600} value={price}>
          {amountText(line)} {line.name}
        </Row>
        <Text component="div" c="dimmed">
          {line.parts.filter(isAnswered).map(({ name, values, allergens, uploads }, index) => (
            <div key={index}>
              {name}: {values.join(', ')}
              {allergensNote(allergens)}
              {uploads.map((file) => (
                <Anchor key={file.id} href={file.url} underline="always" mr="xs" download>
                  {file.name}
                </Anchor>
              ))}
            </div>
          ))}
          {line.components.map((each) => `${amountText(each)} ${each.name}`).join(', ')}
        </Text>
        {children}
      </div>
      {onEdit && (
        <Group gap={2} wrap="nowrap" mt={-4}>
          <IconAction label={`${line.name} bearbeiten`} icon={IconPencil} onClick={onEdit} />
          <IconAction label={`${line.name} entfernen`} icon={IconTrash} onClick={onRemove} />
        </Group>
      )}
    </Group>
  );
}
