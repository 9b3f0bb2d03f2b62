import { Button } from '@mantine/core';
import { useState } from 'react';
import { mutate, UNCACHED } from '../../shared/api/mutate';
import { updatedColumn } from '../kit/list/columns';
import { enumFilter } from '../kit/list/filters';
import { ListPage } from '../kit/list/ListPage';
import type { BulkAction } from '../kit/list/types';
import { NewSiteDialog } from './NewSiteDialog';
import { sites, typeLabels } from './resource';
import { SiteListDocument } from './resource.generated';
import { SitePublishDocument, SiteUnpublishDocument } from './sites.generated';
import { SiteState } from './SiteState';

const states = { public: 'Öffentlich', draft: 'Entwurf' };

const run =
  (mutation: typeof SitePublishDocument): BulkAction<{ id: string }>['run'] =>
  ({ id }, client) =>
    mutate(client, mutation, { id }, UNCACHED);

/** A page that is not public goes by the name in its draft. */
const nameOf = (site: { name: string; isPublic: boolean; draft?: { name: string } | null }) =>
  (!site.isPublic && site.draft?.name) || site.name;

export function SiteList() {
  const [isCreating, setCreating] = useState(false);
  return (
    <ListPage
      resource={sites}
      query={SiteListDocument}
      rowName={nameOf}
      defaultSort={{ field: 'PATH', direction: 'ASC' }}
      filters={[
        enumFilter('state', 'Status', states, (state) => ({ isPublic: state === 'public' })),
      ]}
      createAction={<Button onClick={() => setCreating(true)}>Seite anlegen</Button>}
      columns={[
        { header: 'Name', sort: 'NAME', cell: nameOf },
        { header: 'Pfad', sort: 'PATH', cell: (site) => `/${site.path}` },
        { header: 'Status', cell: (site) => <SiteState site={site} /> },
        { header: 'Seitentyp', isMinor: true, cell: (site) => typeLabels[site.type] },
        updatedColumn,
      ]}
      bulkActions={[
        {
          label: 'Veröffentlichen',
          done: 'veröffentlicht',
          confirm: 'Die Seiten werden mit ihren Entwürfen für alle sichtbar.',
          run: run(SitePublishDocument),
        },
        { label: 'Offline nehmen', done: 'offline genommen', run: run(SiteUnpublishDocument) },
      ]}
      empty={{
        title: 'Noch keine Seite',
        text: 'Stellen Sie Ihren Betrieb vor, schreiben Sie Stellen aus oder gestalten Sie eine eigene Startseite.',
      }}
    >
      {isCreating && <NewSiteDialog onClose={() => setCreating(false)} />}
    </ListPage>
  );
}
