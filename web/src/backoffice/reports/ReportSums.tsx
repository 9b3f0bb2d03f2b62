import { SimpleGrid, Text } from '@mantine/core';
import { paymentMethodLabels } from '../../shared/format/labels';
import { formatRate } from '../../shared/format/number';
import { useFormat } from '../dashboard/figures';
import { periodText } from '../dashboard/periods';
import { Total } from '../dashboard/Total';
import { Card } from '../kit/page/Card';
import type { ReportRowFragment, SalesReportQuery } from './reports.generated';
import { SumTable } from './SumTable';

export type Report = SalesReportQuery['report'];

const FIGURES = ['Verkäufe brutto', 'Erstattungen', 'Umsatz brutto', 'Umsatz netto', 'Steuer'];

export function ReportSums({ report }: { report: Report }) {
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

type RowNames = Partial<Pick<ReportRowFragment, 'branchName' | 'paymentMethod' | 'taxRate'>>;

function rowName({ branchName, paymentMethod, taxRate }: RowNames): string {
  const method = paymentMethod && paymentMethodLabels[paymentMethod].replace(' bezahlen', '');
  return [branchName, method, taxRate && formatRate(taxRate)].filter(Boolean).join(' · ');
}
