import { useQuery } from '@apollo/client/react';
import { Anchor, SimpleGrid, Skeleton, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { dayInZone } from '../../shared/format/time';
import { Card } from '../kit/page/Card';
import { useStaff } from '../session/staff';
import { WeekTotalsDocument } from './dashboard.generated';
import { DASHBOARD_PATH } from './feature';
import { lastDays } from './periods';
import { Total } from './Total';
import { STATISTICS_FAILURE } from './useScope';

const figures = [
  { key: 'revenue', label: 'Umsatz', unit: 'money' },
  { key: 'orders', label: 'Bestellungen', unit: 'count' },
  { key: 'averageOrderValue', label: 'Ø Bestellwert', unit: 'money' },
] as const;

/** The last seven days, on the start page. */
export function WeekCard() {
  const week = lastDays(dayInZone(new Date(), useStaff().timeZone), 7);
  const query = useQuery(WeekTotalsDocument, { variables: week, fetchPolicy: 'no-cache' });
  useErrorEntry(query, STATISTICS_FAILURE);
  const { data, error } = query;
  if (error) return null;

  const toDashboard = (
    <Anchor component={Link} to={`${DASHBOARD_PATH}?from=${week.from}&to=${week.to}`}>
      Mehr Zahlen
    </Anchor>
  );
  return (
    <Card title="Letzte 7 Tage" action={toDashboard}>
      <SimpleGrid cols={{ base: 1, sm: 3 }}>
        {figures.map(({ key, label, unit }) => (
          <div key={key}>
            <Text c="dimmed">{label}</Text>
            {data ? (
              <Total total={data[key].total} previous={data[key].previous.total} unit={unit} />
            ) : (
              <Skeleton h={30} w={140} />
            )}
          </div>
        ))}
      </SimpleGrid>
    </Card>
  );
}
