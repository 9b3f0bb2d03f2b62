import { Skeleton } from '@mantine/core';
import { Suspense, type ComponentProps } from 'react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { Bars } from './Bars';
import type { TrendFragment } from './dashboard.generated';
import { useFormat } from './figures';
import { intervalFor, intervalText } from './periods';
import { StatisticCard, type CardLook } from './StatisticCard';
import { Total } from './Total';

const TrendChart = lazyComponent(() => import('./TrendChart'), 'TrendChart');

type TrendCardProps = CardLook &
  Pick<ComponentProps<typeof Total>, 'unit' | 'better'> & { statistic: TrendFragment };

/** A statistic along time, with the period before where that was loaded. */
export function TrendCard({ statistic, unit, better, ...look }: TrendCardProps) {
  const { total, series, previous } = statistic;
  const format = useFormat(unit);
  const interval = intervalFor(statistic);
  const height = look.width === 'full' ? 260 : 170;

  const rows = series.map(({ label, value }, index) => {
    const before = previous?.series[index];
    const comparison = previous ? [before ? format(before.value) : '–'] : [];
    return [intervalText(label, interval), format(value), ...comparison];
  });
  // A single day has no course, so it is only set beside the day before.
  const days = [...series.slice(0, 1), ...(previous?.series.slice(0, 1) ?? [])].map((point) => ({
    ...point,
    label: intervalText(point.label, interval),
  }));
  return (
    <StatisticCard
      {...look}
      statistic={statistic}
      summary={<Total total={total} previous={previous?.total} unit={unit} better={better} />}
      table={[['Zeitraum', look.title, ...(previous ? ['Davor'] : [])], ...rows]}
    >
      {series.length === 1 ? (
        previous && <Bars points={days} format={format} />
      ) : (
        <Suspense fallback={<Skeleton h={height} />}>
          <TrendChart title={look.title} statistic={statistic} unit={unit} height={height} />
        </Suspense>
      )}
    </StatisticCard>
  );
}
