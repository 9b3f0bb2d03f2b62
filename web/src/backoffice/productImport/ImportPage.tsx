import { Button, Fieldset, Group, Progress as Bar, Stack, Text } from '@mantine/core';
import { IconCircleCheck, IconFileSpreadsheet } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { formatCount } from '../../shared/format/number';
import { Notice } from '../../shared/ui/Notice';
import { FileDrop } from '../kit/media/FileDrop';
import { Card } from '../kit/page/Card';
import { Page } from '../kit/page/Page';
import { Empty } from '../kit/page/PageStates';
import { menus } from '../menus/resource';
import { products } from '../products/resource';
import { ColumnsCard } from './ColumnsCard';
import { PreviewCard, summaryOf } from './PreviewCard';
import { MAXIMUM_MEGABYTES, type Progress, type Report } from './request';
import { StoreCard } from './StoreCard';
import { useImport } from './useImport';

export function ImportPage() {
  const { file, reading, report, progress, failure, isStored, ...actions } = useImport();
  const status = (
    <>
      {progress && <ImportProgress progress={progress} />}
      {failure && <Notice tone="error">{failure}</Notice>}
    </>
  );

  if (report && isStored) {
    return (
      <Page title="Import und Export">
        <Done report={report} onAgain={actions.reset} />
      </Page>
    );
  }
  return (
    <Page title="Import und Export">
      <Card
        title="Produkte importieren"
        description="Neue Produkte werden angelegt, bestehende an der Artikelnummer erkannt und aktualisiert. Gespeichert wird erst nach der Vorschau."
      >
        <FileZone file={file} isDisabled={Boolean(progress)} onChoose={actions.choose} />
        {!report && status}
      </Card>
      {report ? (
        <>
          <Fieldset variant="unstyled" m={0} miw={0} disabled={progress?.stage === 'storing'}>
            <ColumnsCard report={report} reading={reading} onCorrect={actions.correct} />
          </Fieldset>
          <PreviewCard report={report} />
          <StoreCard report={report} isBusy={Boolean(progress)} onStore={actions.store}>
            {status}
          </StoreCard>
        </>
      ) : (
        <ExportCard />
      )}
    </Page>
  );
}

interface FileZoneProps {
  file?: File;
  isDisabled: boolean;
  onChoose: (file: File) => void;
}

function FileZone({ file, isDisabled, onChoose }: FileZoneProps) {
  return (
    <FileDrop
      label="Tabelle hochladen"
      title={file?.name ?? 'Tabelle hierher ziehen oder auswählen'}
      hint={
        file
          ? 'Andere oder korrigierte Datei wählen'
          : `Excel (.xlsx) oder CSV, bis 20.000 Zeilen und ${MAXIMUM_MEGABYTES} MB. Nötig sind Name und Preis.`
      }
      extensions={['xlsx', 'csv', 'tsv', 'txt']}
      icon={<IconFileSpreadsheet size={28} stroke={1.5} />}
      isTall={!file}
      disabled={isDisabled}
      onFile={onChoose}
    />
  );
}

function ImportProgress({ progress: { stage, done, total } }: { progress: Progress }) {
  const text = {
    sending: 'Datei wird übertragen …',
    checking: 'Zeilen werden geprüft …',
    storing: `${formatCount(done)} von ${formatCount(total)} Produkten verarbeitet …`,
  }[stage];
  return (
    <Stack gap={4}>
      <Text c="dimmed">{text}</Text>
      <Bar value={(100 * done) / total} animated={stage === 'checking'} aria-label="Fortschritt" />
    </Stack>
  );
}

function ExportCard() {
  return (
    <Card
      title="Produkte exportieren"
      description="Alle Produkte als Tabelle, zum Bearbeiten oder als Vorlage. Bilder, Optionen, Pakete und Zeitpläne stehen nicht darin und bleiben beim Import unverändert."
    >
      <Group gap="xs">
        <Button component="a" href="/api/products/export?format=xlsx" download variant="default">
          Excel-Datei herunterladen
        </Button>
        <Button component="a" href="/api/products/export?format=csv" download variant="default">
          CSV-Datei herunterladen
        </Button>
      </Group>
    </Card>
  );
}

function Done({ report, onAgain }: { report: Report; onAgain: () => void }) {
  const action = (
    <Group gap="xs" justify="center">
      <Button variant="default" onClick={onAgain}>
        Weitere Datei
      </Button>
      {report.menuId !== null && (
        <Button component={Link} to={`${menus.path}/${report.menuId}`} variant="default">
          Produktkatalog öffnen
        </Button>
      )}
      <Button component={Link} to={products.path}>
        Zu den Produkten
      </Button>
    </Group>
  );
  return (
    <Card>
      <div role="status">
        <Empty icon={IconCircleCheck} title="Import abgeschlossen" action={action}>
          {summaryOf(report)}
        </Empty>
      </div>
    </Card>
  );
}
