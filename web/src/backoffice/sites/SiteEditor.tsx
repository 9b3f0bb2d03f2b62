import { Button } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { useMemo, useState } from 'react';
import type { Previewed } from '../../sections/previewMessages';
import { Builder } from '../builder/Builder';
import { BuilderBar } from '../builder/BuilderBar';
import { DeleteAndLeave } from '../builder/DeleteAndLeave';
import { FirstLoad } from '../builder/FirstLoad';
import { Rescue } from '../builder/Rescue';
import { toContentInput, toEdited } from '../builder/sections';
import { useWorkspace } from '../builder/useWorkspace';
import { LeaveGuard } from '../kit/form/LeaveGuard';
import { Timestamp } from '../kit/page/Timestamp';
import { placeOf, type Edition } from './edition';
import { NewSiteDialog } from './NewSiteDialog';
import { ObstacleNotice } from './ObstacleNotice';
import { sites } from './resource';
import { SiteMenu } from './SiteMenu';
import { SiteRecordDocument, type EditedSiteFragment } from './sites.generated';
import { SiteSettings } from './SiteSettings';
import { SiteState } from './SiteState';
import { useDraft, type Draft } from './useDraft';
import { Versions, type Version } from './Versions';

export function SiteEditor() {
  return (
    <FirstLoad resource={sites} query={SiteRecordDocument}>
      {(site) => <SiteBuilder loaded={site} />}
    </FirstLoad>
  );
}

function statusOf({ obstacle, isUnsaved, site }: Draft): string {
  if (obstacle) return 'Nicht gespeichert';
  if (isUnsaved) return 'Speichert …';
  return site.draft || !site.isPublic ? 'Entwurf gespeichert' : 'Alles veröffentlicht';
}

function toPreviewed({ name, title, type, content }: Edition): Previewed {
  return { page: { name, title, type }, content: toContentInput(content) };
}

function SiteBuilder({ loaded }: { loaded: EditedSiteFragment }) {
  const draft = useDraft(loaded);
  const { form, site } = draft;
  const edition = form.value;
  const workspace = useWorkspace(form, edition.content.body);
  const [dialog, setDialog] = useState<'copy' | 'delete'>();
  const [viewed, setViewed] = useState<Version>();
  if (viewed && workspace.tab !== 'more') setViewed(undefined);
  const previewed = useMemo(
    () =>
      toPreviewed(viewed ? { ...viewed.page, content: toEdited(viewed.page.content) } : edition),
    [viewed, edition],
  );
  useHotkeys([['mod+S', draft.saveNow]], [], true);

  const name = edition.name || site.name;
  const isPublished = site.isPublic && !site.draft;
  // The panels that show history load anew once publishing has changed it.
  const historyKey = `${isPublished} ${site.path}`;
  const close = () => setDialog(undefined);

  function view(version?: Version) {
    setViewed(version);
    workspace.setPreviewing(version !== undefined);
  }

  const bar = (
    <BuilderBar
      resource={sites}
      title={name}
      badge={<SiteState site={site} />}
      status={statusOf(draft)}
      steps={form}
      menu={
        <SiteMenu
          draft={draft}
          onCopy={() => setDialog('copy')}
          onDelete={() => setDialog('delete')}
        />
      }
    >
      <Button
        loading={form.isSubmitting}
        disabled={isPublished && !draft.isUnsaved}
        onClick={draft.publish}
      >
        Veröffentlichen
      </Button>
    </BuilderBar>
  );

  return (
    <>
      <Builder
        workspace={workspace}
        body={form.at('content').at('body')}
        errors={form.errors}
        place={placeOf(edition.type)}
        bar={bar}
        notices={
          <>
            <Rescue form={form} name={`site:${site.id}`} />
            <ObstacleNotice draft={draft} />
          </>
        }
        settings={<SiteSettings key={site.path} draft={draft} />}
        more={{
          label: 'Versionen',
          panel: <Versions key={historyKey} draft={draft} viewed={viewed} onView={view} />,
        }}
        previewed={previewed}
        previewCaption={
          viewed ? (
            <strong>
              Version vom <Timestamp at={viewed.createdAt} />
            </strong>
          ) : (
            `Vorschau von /${edition.path}`
          )
        }
      />
      <LeaveGuard isDirty={draft.isUnsaved} isSaving={!draft.obstacle} />
      {dialog === 'copy' && <NewSiteDialog original={edition} onClose={close} />}
      {dialog === 'delete' && (
        <DeleteAndLeave resource={sites} record={site} name={name} onClose={close} />
      )}
    </>
  );
}
