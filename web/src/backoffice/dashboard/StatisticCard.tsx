import { Group, Text } from '@mantine/core';
import { IconChartBar, IconDownload, IconTable } from '@tabler/icons-react';
import { createContext, use, useState, type ReactNode } from 'react';
import { useDownload } from '../kit/download/useDownload';
import { Card } from '../kit/page/Card';
import { IconAction } from '../kit/page/IconAction';
import type { FiguresFragment } from './dashboard.generated';
import styles from './Dashboard.module.css';
import { isEmpty } from './figures';

/** The scope on screen as REST parameters, for the cards' downloads. */
export const ScopeParameters = createContext('');

export interface CardLook {
  title: string;
  description?: string;
  /** Its share of a row on a wide screen. */
  width?: 'third' | 'half' | 'full';
}

interface StatisticCardProps extends CardLook {
  statistic: FiguresFragment;
  summary?: ReactNode;
  /** The same figures as the chart, as rows below their headings. */
  table: string[][];
  children: ReactNode;
}

export function StatisticCard(props: StatisticCardProps) {
  const { title, description, width = 'half', statistic, summary, table, children } = props;
  const [showsTable, setShowsTable] = useState(false);
  const kind = statistic.kind.toLowerCase().replaceAll('_', '-');
  const csv = useDownload(`/statistics/${kind}/export?${use(ScopeParameters)}`);
  const hasFigures = !isEmpty(statistic.series);

  const actions = hasFigures && (
    <Group gap={0} my={-4}>
      <IconAction
        label={`${title} als ${showsTable ? 'Diagramm' : 'Tabelle'} anzeigen`}
        icon={showsTable ? IconChartBar : IconTable}
        onClick={() => setShowsTable(!showsTable)}
      />
      <IconAction label={`${title} als CSV speichern`} icon={IconDownload} onClick={csv.start} />
    </Group>
  );
  return (
    <div className={styles.cell} data-width={width}>
      <Card title={title} description={description} action={actions}>
        {summary}
        {hasFigures && (showsTable ? <FigureTable title={title} rows={table} /> : children)}
        {!hasFigures && <Text className={styles.nothing}>Keine Daten in diesem Zeitraum</Text>}
      </Card>
    </div>
  );
}

function FigureTable({ title, rows: [headings, ...rows] }: { title: string; rows: string[][] }) {
  return (
    <div className={styles.figures} tabIndex={0} role="group" aria-label={`${title} als Tabelle`}>
      <table>
        <thead>
          <tr>
            {headings?.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, ...values], row) => (
            <tr key={row}>
              <th scope="row">{label}</th>
              {values.map((value, column) => (
                <td key={column}>{value}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
