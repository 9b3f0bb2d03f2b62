import { useQuery } from '@apollo/client/react';
import { Button, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { reportError } from '../../shared/api/errorEntries';
import { counted } from '../../shared/format/number';
import { useDownload } from '../kit/download/useDownload';
import { useOnlyBranchId } from '../kit/fields/BranchField';
import type { Binding } from '../kit/form/field';
import { Columns, Page } from '../kit/page/Page';
import { LoadFailure, PageSkeleton } from '../kit/page/PageStates';
import { LabelsDocument, type LabelsQuery } from './labels.generated';
import { ProductsCard } from './ProductsCard';
import { SheetCard } from './SheetCard';
import { StartCard } from './StartCard';
import { useSheetOptions } from './useSheetOptions';

const MOST_PRODUCTS = 500;

export function LabelsPage() {
  const [search, setSearch] = useSearchParams();
  const productIds = [...new Set(search.get('products')?.match(/\d{1,9}/g))].slice(
    0,
    MOST_PRODUCTS,
  );
  const [branchId, setBranchId] = useState(useOnlyBranchId());
  const query = useQuery(LabelsDocument, {
    variables: { productIds, branchId },
    fetchPolicy: 'no-cache',
  });
  const data = query.data ?? query.previousData;

  function choose(ids: string[]) {
    if (ids.length > MOST_PRODUCTS) {
      const message = `Es sind höchstens ${MOST_PRODUCTS} Produkte auf einmal möglich. Die übrigen wurden weggelassen.`;
      reportError({ cause: undefined, message });
    }
    setSearch({ products: ids.slice(0, MOST_PRODUCTS).join(',') }, { replace: true });
  }

  if (query.error) {
    return (
      <Page title="Etiketten">
        <LoadFailure query={query} message="Etiketten konnten nicht geladen werden." />
      </Page>
    );
  }
  if (!data) return <PageSkeleton />;
  const labels = data.labels.filter(({ productId }) => productIds.includes(productId));
  return (
    <LabelsForm
      labels={labels}
      labelGrids={data.labelGrids}
      branch={{ value: branchId, set: setBranchId }}
      onChoose={choose}
    />
  );
}

interface LabelsFormProps extends LabelsQuery {
  branch: Binding<string | null>;
  onChoose: (productIds: string[]) => void;
}

function LabelsForm({ labels, labelGrids, branch, onChoose }: LabelsFormProps) {
  const options = useSheetOptions();
  const [copies, setCopies] = useState<Record<string, number>>({});
  const [wantedStart, setStart] = useState(1);

  const { layout, margins, hasOutlines, hasLegend } = options.value;
  const { rows = 1, columns = 1 } = labelGrids.find((grid) => grid.layout === layout) ?? {};
  const start = wantedStart <= rows * columns ? wantedStart : 1;
  const counts = labels.map(({ productId }) => copies[productId] ?? 1);
  const count = counts.reduce((sum, each) => sum + each, 0);
  const sheets = Math.ceil((start - 1 + count) / (rows * columns));

  const parameters = new URLSearchParams({
    layout: layout.toLowerCase(),
    products: labels.map(({ productId }) => productId).join(','),
    ...(branch.value && { branch: branch.value }),
    copies: counts.join(','),
    start: String(start),
    marginX: String(margins[layout].x),
    marginY: String(margins[layout].y),
    outlines: String(hasOutlines),
    legend: String(hasLegend),
  });
  const pdf = useDownload(`/labels?${parameters}`);

  const actions = (
    <>
      <Text c="dimmed" role="status">
        {count > 0 &&
          `${counted(count, ['Etikett', 'Etiketten'])} auf ${counted(sheets, ['Bogen', 'Bögen'])}`}
      </Text>
      <Button
        type="submit"
        leftSection={<IconDownload size={16} />}
        loading={pdf.isLoading}
        disabled={labels.length === 0}
      >
        PDF erstellen
      </Button>
    </>
  );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        pdf.start();
      }}
    >
      <Page title="Etiketten" subtitle="Preisschilder auf A4-Bögen" actions={actions}>
        <Columns
          aside={
            <>
              <SheetCard options={options} grids={labelGrids} branch={branch} />
              <StartCard
                rows={rows}
                columns={columns}
                count={count}
                start={{ value: start, set: setStart }}
              />
            </>
          }
        >
          <ProductsCard
            labels={labels}
            copies={{ value: copies, set: setCopies }}
            onChoose={onChoose}
          />
        </Columns>
      </Page>
    </form>
  );
}
