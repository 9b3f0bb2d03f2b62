import { useQuery } from '@apollo/client/react';
import { Anchor, SimpleGrid, Text } from '@mantine/core';
import { IconReportMoney } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { paymentMethodLabels } from '../../shared/format/labels';
import { formatRate } from '../../shared/format/number';
import { formatDay } from '../../shared/format/time';
import { Notice } from '../../shared/ui/Notice';
import { DownloadButton } from '../dashboard/DownloadButton';
import { useFormat } from '../dashboard/figures';
import { monthBefore, periodText, type Preset } from '../dashboard/periods';
import { ScopeBar } from '../dashboard/ScopeBar';
import { ScopeResult } from '../dashboard/ScopeResult';
import { Total } from '../dashboard/Total';
import { useScope } from '../dashboard/useScope';
import { Card } from '../kit/page/Card';
import { Page } from '../kit/page/Page';
import { Empty } from '../kit/page/PageStates';
import {
  SalesReportDocument,
  type ReportRowFragment,
  type SalesReportQuery,
} from './reports.generated';
import { SumTable } from './SumTable';

type Report = SalesReportQuery['report'];

const MONTHS_OFFERED = 25;
const FIGURES = ['Verkäufe brutto', 'Erstattungen', 'Umsatz brutto', 'Umsatz netto', 'Steuer'];

function months(today: string): Preset[] {
  return Array.from({ length: MONTHS_OFFERED }, (_, ago) => {
    const month = monthBefore(today, ago);
    return { ...month, label: formatDay(month.from, { month: 'long', year: 'numeric' }) };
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
            {report.completedOrders > 0 ? <Sums report={report} /> : <Nothing report={report} />}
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

type RowNames = Partial<Pick<ReportRowFragment, 'branchName' | 'paymentMethod' | 'taxRate'>>;

function rowName({ branchName, paymentMethod, taxRate }: RowNames): string {
  const method = paymentMethod && paymentMethodLabels[paymentMethod].replace(' bezahlen', '');
  return [branchName, method, taxRate && formatRate(taxRate)].filter(Boolean).join(' · ');
}

function Sums({ report }: { report: Report }) {
  const [money, count] = [useFormat('money'), useFormat('count')];
  const figures = ({ sales, refunds, revenue }: ReportRowFragment) =>
    [sales.gross, refunds.gross, revenue.gross, revenue.net, revenue.tax].map(money);
  const table = (title: string, heading: string, rows: ReportRowFragment[]) => (
    <SumTable
      title={title}
      headings={[heading, ...FIGURES]}
      rows={rows.map((row) => [rowName(row), ...figures(row)])}
      total={figures(report.total)}
    />
  );
  const { donations } = report;
  const donatingOrders = donations.reduce((sum, { orders }) => sum + orders, 0);

  return (
    <>
      <Summary report={report} />
      {table('Nach Steuersatz', 'Steuersatz', report.byTaxRate)}
      {table('Nach Zahlungsart', 'Zahlungsart', report.byPaymentMethod)}
      {table('Nach Filiale', 'Filiale', report.byBranch)}
      {table('Im Einzelnen', 'Filiale, Zahlungsart und Steuersatz', report.rows)}
      <Adjustments report={report} />
      {donations.length > 0 && (
        <SumTable
          title="Spenden"
          description="Diese Beträge zahlt Ihr Betrieb. Sie sind nicht Teil des Umsatzes."
          headings={['Empfänger', 'Bestellungen', 'Betrag']}
          rows={donations.map(({ name, orders, amount }) => [
            name,
            count(String(orders)),
            money(amount),
          ])}
          total={[count(String(donatingOrders)), money(report.donationTotal)]}
        />
      )}
    </>
  );
}

function Adjustments({ report }: { report: Report }) {
  const [money, count] = [useFormat('money'), useFormat('count')];
  const { tips, discounts } = report;
  const discountedOrders = discounts.reduce((sum, { orders }) => sum + orders, 0);
  return (
    <>
      {tips.length > 0 && (
        <SumTable
          title="Trinkgeld"
          description="Nicht Teil des Umsatzes und ohne Steuer. Erstattetes Trinkgeld ist abgezogen."
          headings={['Filiale und Zahlungsart', 'Betrag']}
          rows={tips.map((tip) => [rowName(tip), money(tip.amount)])}
          total={[money(report.tipTotal)]}
        />
      )}
      {discounts.length > 0 && (
        <SumTable
          title="Gutscheine"
          description="Diese Rabatte sind von den Verkäufen schon abgezogen."
          headings={['Code', 'Bestellungen', 'Rabatt']}
          rows={discounts.map(({ code, orders, amount }) => [
            code,
            count(String(orders)),
            money(amount),
          ])}
          total={[count(String(discountedOrders)), money(report.discountTotal)]}
        />
      )}
    </>
  );
}

function Summary({ report }: { report: Report }) {
  const { gross, net, tax } = report.total.revenue;
  const totals = [
    { label: 'Umsatz brutto', total: gross, unit: 'money' },
    { label: 'Umsatz netto', total: net, unit: 'money' },
    { label: 'Steuer', total: tax, unit: 'money' },
    { label: 'Bestellungen', total: String(report.completedOrders), unit: 'count' },
  ] as const;
  return (
    <Card
      title={periodText(report)}
      description="Abgeschlossene Bestellungen am Tag ihrer Erfüllung, abzüglich ihrer Erstattungen."
    >
      <SimpleGrid cols={{ base: 2, sm: 4 }}>
        {totals.map(({ label, ...figure }) => (
          <div key={label}>
            <Text c="dimmed">{label}</Text>
            <Total {...figure} />
          </div>
        ))}
      </SimpleGrid>
    </Card>
  );
}
