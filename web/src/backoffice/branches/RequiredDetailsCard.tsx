import { Table } from '@mantine/core';
import { orderTypeLabels } from '../../shared/format/labels';
import { CheckboxField } from '../kit/fields/ChoiceFields';
import { Card } from '../kit/page/Card';
import type { BranchCardProps } from './values';

const orderTypes = [
  { key: 'Takeaway', label: orderTypeLabels.TAKEAWAY },
  { key: 'Delivery', label: orderTypeLabels.DELIVERY },
  { key: 'DineIn', label: orderTypeLabels.DINE_IN },
] as const;

const details = [
  { key: 'Email', label: 'E-Mail' },
  { key: 'Phone', label: 'Telefon' },
  { key: 'Address', label: 'Adresse' },
] as const;

export function RequiredDetailsCard({ form }: BranchCardProps) {
  const offered = orderTypes.filter(({ key }) => form.value[`is${key}Enabled`]);
  if (offered.length === 0) return null;
  return (
    <Card
      title="Pflichtangaben"
      description="Was beim Bestellen neben dem Namen angegeben werden muss. Ohne E-Mail-Adresse gibt es keine Bestätigung per E-Mail."
    >
      <Table layout="fixed" horizontalSpacing={0}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w="31%">Bestellart</Table.Th>
            {details.map(({ key, label }) => (
              <Table.Th key={key}>{label}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {offered.map((type) => (
            <Table.Tr key={type.key}>
              <Table.Th scope="row" fw={400}>
                {type.label}
              </Table.Th>
              {details.map(({ key, label }) => (
                <Table.Td key={key}>
                  <CheckboxField
                    field={form.at(`is${type.key}${key}Required`)}
                    aria-label={`${type.label}: ${label} verlangen`}
                  />
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Card>
  );
}
