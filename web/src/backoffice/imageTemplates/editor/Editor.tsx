import { Button, Group, Skeleton, Text } from '@mantine/core';
import { IconArrowBackUp, IconArrowForwardUp, IconDownload } from '@tabler/icons-react';
import { useState } from 'react';
import { attempt } from '../../../shared/api/errorEntries';
import type { Artwork } from '../../../shared/templates/artwork';
import { renderPng } from '../../../shared/templates/draw';
import { saveFile } from '../../kit/download/saveFile';
import { slug } from '../../kit/fields/notation';
import { useOnlyBranchId } from '../../kit/fields/BranchField';
import { ProductOptionsDocument } from '../../kit/fields/options.generated';
import { PricesOfField } from '../../kit/fields/PricesOfField';
import { ReferenceField } from '../../kit/fields/ReferenceField';
import type { Form } from '../../kit/form/useForm';
import { useHistory } from '../../kit/form/useHistory';
import { useLibrary } from '../../kit/media/library';
import { Card } from '../../kit/page/Card';
import { IconAction } from '../../kit/page/IconAction';
import { useFilling } from '../useFilling';
import type { TemplateValues } from '../values';
import { AddButtons } from './AddButtons';
import styles from './Editor.module.css';
import { Inspector } from './Inspector';
import { LayerList } from './LayerList';
import { TemplateCard } from './TemplateCard';
import { useLayers } from './useLayers';
import { Workspace } from './Workspace';

const [SMALLEST_SIDE, LARGEST_SIDE] = [16, 4096];
const MOST_LAYERS = 100;

/** The template as it can be drawn, also while a side is half typed. */
function useTemplate(values: TemplateValues): Artwork['template'] {
  const ids = [...new Set(values.layers.flatMap(({ imageId }) => imageId ?? []))].sort();
  const { query } = useLibrary('image', MOST_LAYERS, ids.length > 0 ? { ids } : undefined);
  const nodes = (query.data ?? query.previousData)?.list.edges.map(({ node }) => node) ?? [];
  const side = (length: number) => Math.min(Math.max(length, SMALLEST_SIDE), LARGEST_SIDE);
  return {
    ...values,
    width: side(values.width),
    height: side(values.height),
    images: nodes.filter((node) => node.__typename === 'Image'),
  };
}

async function download(artwork: Artwork, templateName: string) {
  const name = slug(`${templateName} ${artwork.product?.name ?? ''}`) || 'bild';
  saveFile(await renderPng(artwork), `${name}.png`);
}

export function Editor({ form, isNew }: { form: Form<TemplateValues>; isNew: boolean }) {
  // Holding an arrow key or sweeping through colours is one step; each drag is one of its own.
  const values = useHistory(form, (value) => typeof value !== 'object');
  const layers = useLayers(values.at('layers'), form);
  const [chosenProductId, chooseProduct] = useState<string | null>(null);
  const [branchId, chooseBranch] = useState(useOnlyBranchId());
  const { branding, product, productId, isLoading } = useFilling(chosenProductId, branchId);
  const template = useTemplate(form.value);

  if (!branding) return <Skeleton h={520} radius="lg" role="status" aria-label="Wird geladen" />;

  const artwork = { template, product, branding };
  const save = () =>
    attempt('Bild konnte nicht erstellt werden.', () => download(artwork, form.value.identifier));
  return (
    <div className={styles.editor}>
      <div className={styles.main}>
        <Card>
          <Group gap="xs">
            <AddButtons artwork={artwork} layers={layers} />
            <Group gap={2} ml="auto">
              <IconAction label="Rückgängig" icon={IconArrowBackUp} onClick={values.undo} />
              <IconAction label="Wiederholen" icon={IconArrowForwardUp} onClick={values.redo} />
            </Group>
          </Group>
          <Workspace artwork={artwork} layers={layers} />
          <Text size="xs" c="dimmed" visibleFrom="sm">
            Pfeiltasten verschieben eine Ebene, mit Alt ändern sie die Größe. Zu lange Texte werden
            von selbst kleiner.
          </Text>
          <Group gap="xs" align="end">
            <ReferenceField
              field={{ value: productId, set: chooseProduct }}
              query={ProductOptionsDocument}
              label="Vorschau mit Produkt"
              clearable={false}
              flex="1 1 220px"
            />
            <PricesOfField field={{ value: branchId, set: chooseBranch }} />
            <Button
              variant="default"
              leftSection={<IconDownload size={16} />}
              disabled={isLoading}
              onClick={save}
            >
              PNG herunterladen
            </Button>
          </Group>
        </Card>
      </div>
      <div className={styles.side}>
        <LayerList layers={layers} />
        {layers.selected !== undefined && (
          <Inspector key={layers.selected} {...{ layers, branding }} index={layers.selected} />
        )}
      </div>
      <div className={styles.foot}>
        <TemplateCard values={values} identifier={form.at('identifier')} {...{ isNew, branding }} />
      </div>
    </div>
  );
}
