import { TemplateCanvas } from '../../shared/templates/TemplateCanvas';
import { nameColumn, updatedColumn } from '../kit/list/columns';
import { ListPage } from '../kit/list/ListPage';
import { imageTemplates } from './resource';
import styles from './TemplateList.module.css';
import { ImageTemplateListDocument } from './templates.generated';
import { useFilling } from './useFilling';

const THUMBNAIL_PIXELS = 256;

export function TemplateList() {
  const { branding, product } = useFilling();
  return (
    <ListPage
      resource={imageTemplates}
      query={ImageTemplateListDocument}
      rowName={(template) => template.name}
      rowImage={(template) => (
        <span className={styles.thumbnail} aria-hidden>
          {branding && (
            <TemplateCanvas {...{ template, product, branding }} maxWidth={THUMBNAIL_PIXELS} />
          )}
        </span>
      )}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      columns={[
        nameColumn,
        { header: 'Format', cell: ({ width, height }) => `${width} × ${height}` },
        updatedColumn,
      ]}
      empty={{
        title: 'Noch keine Bildvorlage',
        text: 'Gestalten Sie ein Bild einmal und füllen Sie es mit Name, Preis und Foto jedes Produkts: für Ihre TVs oder als PNG für soziale Medien.',
      }}
    />
  );
}
