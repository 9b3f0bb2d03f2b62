import { Bars } from './Bars';
import type { FiguresFragment } from './dashboard.generated';
import { formatShare, magnitude, useFormat, type Unit } from './figures';
import { StatisticCard, type CardLook } from './StatisticCard';

const MOST_BARS = 5;

interface RankingCardProps extends CardLook {
  statistic: FiguresFragment;
  headings: [label: string, value: string];
  unit?: Unit;
  /** Words a label that is a code. */
  name?: (label: string) => string;
  /** Adds each value's share of the total. */
  showsShares?: boolean;
}

/** The first few parts as bars. Its table has them all. */
export function RankingCard(props: RankingCardProps) {
  const { statistic, headings, unit = 'count', name = String, showsShares, ...look } = props;
  const formatValue = useFormat(unit);
  const total = magnitude(statistic.total);
  const format = (value: string) =>
    showsShares && total > 0
      ? `${formatValue(value)} (${formatShare(magnitude(value) / total)})`
      : formatValue(value);
  const points = statistic.series.map(({ label, value }) => ({ label: name(label), value }));
  return (
    <StatisticCard
      {...look}
      statistic={statistic}
      table={[headings, ...points.map(({ label, value }) => [label, format(value)])]}
    >
      <Bars
        points={points.slice(0, MOST_BARS)}
        format={format}
        full={unit === 'stars' ? 5 : undefined}
      />
    </StatisticCard>
  );
}
