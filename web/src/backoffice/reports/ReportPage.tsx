import { useQuery } from '@apollo/client/react';
import { Anchor } from '@mantine/core';
import { IconReportMoney } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { monthOf } from '../../shared/format/calendar';
import { formatMonth } from '../../shared/format/time';
import { Notice } from '../../shared/ui/Notice';
import { monthBefore, periodText, type Preset } from '../dashboard/periods';
import { DownloadButton } from '../kit/download/DownloadButton';
import { ReportSums, type Report } from './ReportSums';
import { ScopeBar } from '../dashboard/ScopeBar';
import { ScopeResult } from '../dashboard/ScopeResult';
import { useScope } from '../dashboard/useScope';
import { Card } from '../kit/page/Card';
import { Page } from '../kit/page/Page';
import { Empty } from '../kit/page/PageStates';
import { SalesReportDocument } from './reports.generated';

const MONTHS_OFFERED = 25;

function months(today: string): Preset[] {
  return Array.from({ length: MONTHS_OFFERED }, (_, ago) => {
    const month = monthBefore(today, ago);
    return { ...month, label: formatMonth(monthOf(month.from)) };
  });
}

export function ReportPage() {
  const scope = useScope((today) => monthBefore(today, 1));
  const { from, to, branchId, parameters } = scope;
  const query = useQuery(SalesReportDocument, {
    variables: { from, to, branchId },
    fetchPolicy: 'no-cache',
  });
  const file = `/sales-report/export?${parameters}`;

  return (
    <Page
      title="Monatsbericht"
      subtitle="Umsatz, Steuer und Spenden für die Buchhaltung"
      actions={
        <>
          <DownloadButton path={`${file}&format=xlsx`}>Excel-Datei</DownloadButton>
          <DownloadButton path={`${file}&format=pdf`} variant="filled">
            PDF
          </DownloadButton>
        </>
      }
    >
      <ScopeBar scope={scope} presets={months(scope.today)} />
      <ScopeResult query={query}>
        {({ report }) => (
          <>
            {report.openOrders > 0 && <OpenOrders count={report.openOrders} />}
            {report.completedOrders > 0 ? (
              <ReportSums report={report} />
            ) : (
              <Nothing report={report} />
            )}
          </>
        )}
      </ScopeResult>
    </Page>
  );
}

function OpenOrders({ count }: { count: number }) {
  return (
    <Notice tone="warning">
      {count === 1
        ? 'Eine Bestellung aus diesem Zeitraum ist noch offen und fehlt im Bericht.'
        : `${count} Bestellungen aus diesem Zeitraum sind noch offen und fehlen im Bericht.`}{' '}
      <Anchor component={Link} to="/orders" c="inherit" underline="always">
        Zu den Bestellungen
      </Anchor>
    </Notice>
  );
}

function Nothing({ report }: { report: Report }) {
  return (
    <Card>
      <Empty icon={IconReportMoney} title="Keine abgeschlossenen Bestellungen">
        Für {periodText(report)} gibt es nichts zu berichten.
      </Empty>
    </Card>
  );
}
