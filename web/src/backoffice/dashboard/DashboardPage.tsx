import { useQuery } from '@apollo/client/react';
import { useSearchParams } from 'react-router-dom';
import { DownloadButton } from '../kit/download/DownloadButton';
import { SwitchField } from '../kit/fields/ChoiceFields';
import { Page } from '../kit/page/Page';
import { DashboardDocument, type DashboardQuery } from './dashboard.generated';
import styles from './Dashboard.module.css';
import { dashboardPresets, intervalFor, lastDays, periodText } from './periods';
import { ScopeBar } from './ScopeBar';
import { ScopeResult } from './ScopeResult';
import { SalesSection, VisitsSection, WorkSection } from './Sections';
import { ScopeParameters } from './StatisticCard';
import { useScope } from './useScope';

export function DashboardPage() {
  const scope = useScope((today) => lastDays(today, 30));
  const { from, to, branchId, parameters } = scope;
  const compare = useSearchParams()[0].get('compare') !== 'off';
  const query = useQuery(DashboardDocument, {
    variables: { from, to, branchId, compare, interval: intervalFor(scope) },
    fetchPolicy: 'no-cache',
  });

  return (
    <Page
      title="Statistiken"
      width="wide"
      actions={
        <DownloadButton path={`/statistics/export?${parameters}`}>
          Tageswerte als CSV
        </DownloadButton>
      }
    >
      <ScopeBar scope={scope} presets={dashboardPresets(scope.today)}>
        <SwitchField
          className={styles.switch}
          label="Mit dem Zeitraum davor vergleichen"
          field={{ value: compare, set: (isOn) => scope.change({ compare: isOn ? null : 'off' }) }}
        />
      </ScopeBar>
      <ScopeResult query={query}>
        {(data) => (
          <ScopeParameters value={parameters}>
            {data.revenue.series.length > 1 && <Legend statistic={data.revenue} />}
            <SalesSection data={data} />
            <VisitsSection data={data} />
            <WorkSection data={data} />
          </ScopeParameters>
        )}
      </ScopeResult>
    </Page>
  );
}

function Legend({ statistic }: { statistic: DashboardQuery['revenue'] }) {
  return (
    <p className={styles.legend} role="status">
      <span>{periodText(statistic)}</span>
      {statistic.previous && <span data-previous>davor: {periodText(statistic.previous)}</span>}
    </p>
  );
}
