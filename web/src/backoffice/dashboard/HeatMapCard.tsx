import { shortWeekdays } from '../../shared/format/calendar';
import { formatDecimal } from '../../shared/format/number';
import type { FiguresFragment } from './dashboard.generated';
import styles from './Dashboard.module.css';
import { largest, magnitude } from './figures';
import { StatisticCard } from './StatisticCard';

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
const SHADES = 4;

interface HeatMapCardProps {
  title: string;
  /** What is counted. */
  counted: string;
  statistic: FiguresFragment;
}

/** The 168 hours of the week, darker the busier they are. */
export function HeatMapCard({ title, counted, statistic }: HeatMapCardProps) {
  const { series } = statistic;
  const most = largest(series);
  const busy = series.filter(({ value }) => magnitude(value) > 0);
  const peak = busy.find(({ value }) => magnitude(value) === most);
  return (
    <StatisticCard
      title={title}
      description={
        peak && `Die meisten ${counted}: ${peak.label} Uhr (${formatDecimal(peak.value)})`
      }
      width="full"
      statistic={statistic}
      table={[
        ['Stunde', counted],
        ...busy.map(({ label, value }) => [label, formatDecimal(value)]),
      ]}
    >
      <table className={styles.heat} aria-label={`${counted} nach Wochentag und Stunde`}>
        <thead>
          <tr>
            <td />
            {HOURS.map((hour) => (
              <th key={hour} scope="col" aria-label={`${hour} Uhr`}>
                <span>{hour}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shortWeekdays.map((weekday, day) => (
            <tr key={weekday}>
              <th scope="row">{weekday}</th>
              {series.slice(24 * day, 24 * (day + 1)).map(({ label, value }) => (
                <td
                  key={label}
                  title={`${label} Uhr: ${formatDecimal(value)}`}
                  data-shade={Math.ceil((SHADES * magnitude(value)) / most)}
                >
                  <span>{value}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </StatisticCard>
  );
}
