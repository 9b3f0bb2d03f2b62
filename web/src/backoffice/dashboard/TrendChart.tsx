import { Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { formatCount } from '../../shared/format/number';
import type { TrendFragment } from './dashboard.generated';
import styles from './Dashboard.module.css';
import { magnitude, useFormat, type Unit } from './figures';
import { intervalFor, intervalText } from './periods';

const axis = {
  axisLine: false,
  tickLine: false,
  tick: { fontSize: 12, fill: 'var(--mantine-color-dimmed)' },
};

interface TrendChartProps {
  title: string;
  statistic: TrendFragment;
  unit: Unit;
  height: number;
}

/** Bars for the period, and a dashed line for the one before. The arrow keys step through them. */
export function TrendChart({ title, statistic, unit, height }: TrendChartProps) {
  const { series, previous } = statistic;
  const format = useFormat(unit);
  const interval = intervalFor(statistic);
  const data = series.map(({ label, value }, index) => {
    const before = previous?.series[index];
    return { day: label, now: magnitude(value), before: before && magnitude(before.value) };
  });

  function details({ label: day }: { label?: string | number }) {
    const index = series.findIndex(({ label }) => label === day);
    return (
      <div className={styles.tooltip} role="status">
        {[series[index], previous?.series[index]].map(
          (point) =>
            point && (
              <p key={point.label}>
                {intervalText(point.label, interval)} <b>{format(point.value)}</b>
              </p>
            ),
        )}
      </div>
    );
  }

  return (
    <ComposedChart
      responsive
      className={styles.chart}
      style={{ width: '100%', height }}
      margin={{ top: 8, right: 4, bottom: 0, left: 0 }}
      data={data}
      aria-label={`${title} im Verlauf`}
    >
      <CartesianGrid vertical={false} stroke="var(--office-line)" />
      <XAxis
        {...axis}
        dataKey="day"
        height={22}
        minTickGap={24}
        tickFormatter={(day: string) => intervalText(day, interval, true)}
      />
      <YAxis {...axis} width="auto" allowDecimals={false} tickFormatter={formatCount} />
      <Tooltip content={details} cursor={{ stroke: '#aab0ab' }} isAnimationActive={false} />
      <Bar
        dataKey="now"
        fill="var(--mantine-color-brand-4)"
        radius={[3, 3, 0, 0]}
        maxBarSize={44}
        isAnimationActive={false}
      />
      {previous && (
        <Line
          dataKey="before"
          stroke="var(--office-ink)"
          strokeDasharray="4 3"
          dot={false}
          isAnimationActive={false}
        />
      )}
    </ComposedChart>
  );
}
