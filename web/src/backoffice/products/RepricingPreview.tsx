import { Table, Text } from '@mantine/core';
import { formatMoney } from '../../shared/format/money';
import { Notice } from '../../shared/ui/Notice';
import { countOf } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import type { RepricingPreviewQuery } from './products.generated';
import { products } from './resource';

export function RepricingPreview({
  repricing: { count, changes },
}: {
  repricing: RepricingPreviewQuery['repricingPreview'];
}) {
  const { currency } = useStaff().shop;
  if (count === 0) return <Notice role="status">Damit ändert sich kein Preis.</Notice>;
  return (
    <div>
      <Text fw={600} mb={4} role="status">
        Vorschau: {countOf(products, count)}
        {count > changes.length && `, hier die ersten ${changes.length}`}
      </Text>
      <Table.ScrollContainer
        type="native"
        minWidth={0}
        maxHeight={280}
        tabIndex={0}
        role="group"
        aria-label="Vorschau"
      >
        <Table stickyHeader>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>Produkt</Table.Th>
              <Table.Th ta="right">Bisher</Table.Th>
              <Table.Th ta="right">Neu</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {changes.map(({ productId, name, before, after, ...details }) => (
              <Table.Tr key={productId}>
                <Table.Td>
                  {name}
                  <Text span c="dimmed">
                    {detailsText(details)}
                  </Text>
                </Table.Td>
                <Table.Td ta="right" c="dimmed">
                  {formatMoney(before, currency)}
                </Table.Td>
                <Table.Td ta="right" fw={600}>
                  {formatMoney(after, currency)}
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
    </div>
  );
}

function detailsText(change: { changedOptions: number; changedBranchPrices: number }): string {
  const details = [
    change.changedOptions > 0 && 'Optionen',
    change.changedBranchPrices > 0 && 'Filialpreisen',
  ].filter(Boolean);
  return details.length > 0 ? ` mit ${details.join(' und ')}` : '';
}
