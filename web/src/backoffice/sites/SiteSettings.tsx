import { useQuery } from '@apollo/client/react';
import { Text } from '@mantine/core';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { LOAD_FAILURE } from '../../shared/api/errors';
import { Notice } from '../../shared/ui/Notice';
import { TextAreaField, TextField } from '../kit/fields/TextField';
import { Facts } from '../kit/page/Facts';
import { PathField, TypeField } from './SiteFields';
import { SiteAddressesDocument } from './sites.generated';
import type { Draft } from './useDraft';

export function SiteSettings({ draft: { form, site } }: { draft: Draft }) {
  const query = useQuery(SiteAddressesDocument, {
    variables: { id: site.id },
    fetchPolicy: 'no-cache',
  });
  useErrorEntry(query, LOAD_FAILURE);
  const { path, name } = form.value;
  const willRedirect = site.isPublic && site.path !== '' && path !== site.path;
  const earlierPaths = query.data?.siteRedirects.map((earlier) => `/${earlier}`) ?? [];

  return (
    <>
      <TextField field={form.at('name')} label="Name" required />
      <PathField
        field={form.at('path')}
        description={
          willRedirect ? `Nach dem Veröffentlichen leitet /${site.path} hierher weiter.` : undefined
        }
      />
      {path === '' && query.data?.storeSettings.enablePluginHomePage === false && (
        <Notice>
          Diese Seite erscheint erst, wenn in den Einstellungen des Shops die Startseite
          eingeschaltet ist.
        </Notice>
      )}
      {earlierPaths.length > 0 && (
        <Facts facts={{ 'Frühere Pfade, die hierher weiterleiten': earlierPaths.join('\n') }} />
      )}
      <TypeField field={form.at('type')} />
      <Text component="h2" fw={650} mt="sm">
        Suchmaschinen und Linkvorschau
      </Text>
      <TextField
        field={form.at('title')}
        label="Titel"
        placeholder={name}
        description="Steht über der Seite, im Browser-Tab und in Suchergebnissen. Ohne Titel gilt der Name."
      />
      <TextAreaField
        field={form.at('description')}
        label="Beschreibung"
        description={`Suchmaschinen zeigen etwa 160 Zeichen. Sie haben ${form.value.description.length}.`}
      />
    </>
  );
}
