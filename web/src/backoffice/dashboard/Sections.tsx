import { Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { DashboardQuery } from './dashboard.generated';
import styles from './Dashboard.module.css';
import { isEmpty } from './figures';
import { HeatMapCard } from './HeatMapCard';
import { RankingCard } from './RankingCard';
import { TrendCard } from './TrendCard';

const actionNames = new Map([
  ['pageview', 'Seite aufgerufen'],
  ['addtocart', 'In den Warenkorb gelegt'],
  ['initiatecheckout', 'Bestellvorgang begonnen'],
  ['purchase', 'Bestellt'],
]);
const pathNames = new Map([
  ['/', 'Startseite'],
  ['/status', 'Bestellstatus'],
  ['', 'Ohne Angabe'],
]);

const actionName = (action: string) => actionNames.get(action) ?? action;
const pathName = (path: string) => pathNames.get(path) ?? path;
const starsName = (stars: string) => (stars === '1' ? '1 Stern' : `${stars} Sterne`);

function Section(props: { title: string; description: string; children: ReactNode }) {
  return (
    <div className={styles.section}>
      <div data-width="full">
        <Title order={2} fz="lg">
          {props.title}
        </Title>
        <Text c="dimmed">{props.description}</Text>
      </div>
      {props.children}
    </div>
  );
}

export function SalesSection({ data }: { data: DashboardQuery }) {
  return (
    <Section
      title="Verkauf"
      description="Nach dem Tag der Erfüllung. Umsatz sind abgeschlossene Bestellungen brutto, abzüglich Erstattungen."
    >
      <TrendCard title="Umsatz" statistic={data.revenue} unit="money" width="full" />
      <TrendCard title="Bestellungen" statistic={data.orders} unit="count" />
      <TrendCard title="Ø Bestellwert" statistic={data.averageOrderValue} unit="money" />
      <TrendCard title="Verkaufte Artikel" statistic={data.items} unit="count" />
      <TrendCard title="Stornierungen" statistic={data.canceledOrders} unit="count" better="less" />
      <Adjustments data={data} />
      <RankingCard
        title="Beliebte Produkte"
        statistic={data.popularItems}
        headings={['Produkt', 'Verkauft']}
        width="third"
      />
      <RankingCard
        title="Bestellarten"
        statistic={data.revenueByOrderType}
        headings={['Bestellart', 'Umsatz']}
        unit="money"
        showsShares
        width="third"
      />
      <RankingCard
        title="Zahlungsarten"
        statistic={data.revenueByPaymentMethod}
        headings={['Zahlungsart', 'Umsatz']}
        unit="money"
        showsShares
        width="third"
      />
      <HeatMapCard title="Bestellzeiten" counted="Bestellungen" statistic={data.orderTimes} />
      <RankingCard
        title="Bewertungen"
        description="Im Durchschnitt, von 5 Sternen"
        statistic={data.ratings}
        headings={['Frage', 'Sterne']}
        unit="stars"
      />
      <RankingCard
        title="Vergebene Sterne"
        description="In der Gesamtbewertung"
        statistic={data.ratingStars}
        headings={['Sterne', 'Anzahl']}
        name={starsName}
        showsShares
      />
    </Section>
  );
}

/** A shop that has neither tips nor coupons sees neither card. */
function Adjustments({ data }: { data: DashboardQuery }) {
  const cards = [
    { title: 'Trinkgeld', description: 'Nicht im Umsatz enthalten', statistic: data.tips },
    {
      title: 'Gutscheinrabatte',
      description: 'Vom Umsatz schon abgezogen',
      statistic: data.discounts,
      better: 'neither' as const,
    },
  ].filter(({ statistic }) => !isEmpty(statistic.series));
  const width = cards.length === 1 ? 'full' : undefined;
  return cards.map((card) => <TrendCard key={card.title} unit="money" width={width} {...card} />);
}

export function VisitsSection({ data }: { data: DashboardQuery }) {
  return (
    <Section
      title="Website"
      description="Gezählt wird nur, wer im Cookie-Hinweis zugestimmt hat, und jede Person einmal am Tag."
    >
      <TrendCard title="Besucher" statistic={data.uniqueVisitors} unit="count" />
      <TrendCard title="Seitenaufrufe" statistic={data.pageViews} unit="count" />
      <RankingCard
        title="Weg zur Bestellung"
        statistic={data.funnel}
        headings={['Schritt', 'Besucher']}
        name={actionName}
        showsShares
        width="third"
      />
      <RankingCard
        title="Beliebte Seiten"
        statistic={data.pages}
        headings={['Seite', 'Aufrufe']}
        name={pathName}
        width="third"
      />
      <RankingCard
        title="Ereignisse"
        statistic={data.events}
        headings={['Ereignis', 'Anzahl']}
        name={actionName}
        width="third"
      />
      <HeatMapCard title="Besuchszeiten" counted="Besucher" statistic={data.visitorTimes} />
    </Section>
  );
}

export function WorkSection({ data }: { data: DashboardQuery }) {
  const hours = { unit: 'hours', better: 'neither' } as const;
  return (
    <Section title="Personal" description="Ohne Pausen, am Tag des Arbeitsbeginns.">
      <TrendCard title="Gearbeitete Stunden" statistic={data.workingActivities} {...hours} />
      <TrendCard title="Geplante Stunden" statistic={data.workingSchedules} {...hours} />
    </Section>
  );
}
