import { useQuery } from '@apollo/client/react';
import { Button, Skeleton } from '@mantine/core';
import { IconChefHat, IconPrinter } from '@tabler/icons-react';
import { counted } from '../../shared/format/number';
import { formatDateTime, formatDay } from '../../shared/format/time';
import { Card } from '../kit/page/Card';
import { Page } from '../kit/page/Page';
import { Empty, LoadFailure } from '../kit/page/PageStates';
import { Filters } from './Filters';
import { ProductionDocument, type ProductionBranchFragment } from './production.generated';
import styles from './Production.module.css';
import { ProductTable } from './ProductTable';
import { useSelection } from './useSelection';

const REFRESH_MS = 30_000;

const dayText = (day: string) => `${formatDay(day, { weekday: 'long' })}, ${formatDay(day)}`;

export function ProductionPage() {
  const selection = useSelection();
  const { day, branchId, department, select } = selection;
  const query = useQuery(ProductionDocument, {
    variables: { day, branchId },
    fetchPolicy: 'no-cache',
    pollInterval: REFRESH_MS,
  });
  const list = query.error ? undefined : query.data?.productionList;
  const names = list?.branches.flatMap(({ departments }) =>
    departments.flatMap(({ name }) => name ?? []),
  );
  // What no department makes is on everybody's list, so that it cannot be overlooked.
  const branches = (list?.branches ?? [])
    .map((branch) => ({
      ...branch,
      departments: branch.departments.filter(
        ({ name }) => !department || !name || name === department,
      ),
    }))
    .filter(({ departments }) => departments.length > 0);

  const print = (
    <Button
      leftSection={<IconPrinter size={16} />}
      disabled={branches.length === 0}
      onClick={() => window.print()}
    >
      Drucken
    </Button>
  );
  const toNextDay = list?.nextDay && (
    <Button variant="default" onClick={() => select('day', list.nextDay)}>
      Weiter zu {dayText(list.nextDay)}
    </Button>
  );
  return (
    <div className={styles.production}>
      <Page
        title="Produktionsliste"
        subtitle={`Vorbestellungen für ${dayText(day)}`}
        actions={print}
      >
        <Filters selection={selection} departments={names ?? []} />
        {query.error && (
          <Card>
            <LoadFailure query={query} message="Produktionsliste konnte nicht geladen werden." />
          </Card>
        )}
        {!list && !query.error && (
          <Skeleton h={280} radius="lg" role="status" aria-label="Wird geladen" />
        )}
        {list && branches.length === 0 && (
          <Card>
            <Empty
              icon={IconChefHat}
              title="Für diesen Tag ist nichts vorbestellt"
              action={toNextDay}
            >
              Hier steht, wie viel von jedem Produkt mit einem Wunschtermin bestellt wurde.
            </Empty>
          </Card>
        )}
        {branches.map((branch) => (
          <BranchSheets key={branch.branchId} branch={branch} day={day} />
        ))}
      </Page>
    </div>
  );
}

function countText({ confirmedOrderCount, unconfirmedOrderCount }: ProductionBranchFragment) {
  const count = confirmedOrderCount + unconfirmedOrderCount;
  const all = counted(count, ['Vorbestellung', 'Vorbestellungen']);
  return unconfirmedOrderCount > 0 ? `${all}, davon ${unconfirmedOrderCount} unbestätigt` : all;
}

/** One card for each department, which prints as a page of its own. */
function BranchSheets({ branch, day }: { branch: ProductionBranchFragment; day: string }) {
  const unnamed = branch.departments.length > 1 ? 'Ohne Abteilung' : undefined;
  return branch.departments.map(({ departmentId, name, products }) => (
    <div key={departmentId} className={styles.sheet}>
      <p className={styles.printHead}>
        <strong>Produktionsliste für {dayText(day)}</strong>
        Stand: {formatDateTime(new Date(), branch.timeZone)} Uhr
      </p>
      <Card
        isFlush
        title={[branch.name, name ?? unnamed].filter(Boolean).join(' · ')}
        description={`In der Filiale: ${countText(branch)}`}
      >
        <ProductTable products={products} timeZone={branch.timeZone} />
      </Card>
    </div>
  ));
}
