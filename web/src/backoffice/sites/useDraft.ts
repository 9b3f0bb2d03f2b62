import { useApolloClient } from '@apollo/client/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { hasErrorCode, serverErrors } from '../../shared/api/errors';
import { submitReadable } from '../builder/submitReadable';
import { useUndoableForm } from '../builder/useUndoableForm';
import { notify } from '../kit/page/feedback';
import { failureOf } from '../kit/resource/resource';
import { DraftWriter } from './DraftWriter';
import { toEdition } from './edition';
import { sites } from './resource';
import { siteRequests } from './siteRequests';
import type { EditedSiteFragment, SiteHeadFragment } from './sites.generated';

const AUTOSAVE_DELAY_MS = 800;
const RETRY_DELAY_MS = 3000;

/** Why what is on screen is not saved. */
export interface Obstacle {
  kind: 'colleague' | 'connection' | 'refusal';
  message?: string;
}

function obstacleOf(error: unknown): Obstacle {
  if (hasErrorCode(error, 'STALE')) return { kind: 'colleague' };
  const [refusal] = serverErrors(error);
  return refusal ? { kind: 'refusal', message: refusal.message } : { kind: 'connection' };
}

export type Draft = ReturnType<typeof useDraft>;

/** A page being edited: its form, saved as a draft while it changes, and what can be done with it. */
export function useDraft(loaded: EditedSiteFragment) {
  const requests = siteRequests(useApolloClient(), loaded.id);
  const form = useUndoableForm(() => toEdition(loaded));
  const [site, setSite] = useState<SiteHeadFragment>(loaded);
  const [obstacle, setObstacle] = useState<Obstacle>();
  const [writer] = useState(
    () =>
      new DraftWriter(loaded.revision, form.value, async (edition, revision) => {
        const saved = await requests.save(edition, revision);
        setSite(saved);
        return saved;
      }),
  );

  async function save({ isOverwrite = false } = {}) {
    await (isOverwrite ? writer.overwrite(form.value) : writer.save(form.value));
    form.markSaved(form.value);
    setObstacle(undefined);
  }

  const saveQuietly = () => void save().catch((error: unknown) => setObstacle(obstacleOf(error)));
  const autosave = useEffectEvent(saveQuietly);
  const isUnsaved = form.isDirty || obstacle !== undefined;
  useEffect(() => {
    if (!isUnsaved || form.isSubmitting || obstacle?.kind === 'colleague') return;
    const timer = setTimeout(() => autosave(), obstacle ? RETRY_DELAY_MS : AUTOSAVE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isUnsaved, form.isSubmitting, form.value, obstacle]);

  /** A colleague's change stops the saving, whichever action comes upon it. */
  const watched = (action: () => Promise<unknown>) => async () => {
    try {
      await action();
    } catch (error) {
      if (hasErrorCode(error, 'STALE')) setObstacle({ kind: 'colleague' });
      throw error;
    }
  };

  async function replaceWith(request: (revision: number) => Promise<EditedSiteFragment>) {
    const page = await writer.run(request);
    const edition = toEdition(page);
    writer.adopt(edition);
    form.reset(edition);
    setSite(page);
    setObstacle(undefined);
  }

  const failure = failureOf(sites, 'update');
  const perform = (action: () => Promise<unknown>) => void form.submit(failure, watched(action));

  async function publish() {
    await save();
    setSite(await writer.run(requests.publish));
    notify('Seite veröffentlicht');
  }

  return {
    form,
    site,
    obstacle,
    isUnsaved,
    saveNow: saveQuietly,
    publish: () => submitReadable(form, failure, watched(publish)),
    unpublish: () =>
      perform(async () => {
        await save();
        setSite(await writer.run(requests.unpublish));
        notify('Seite offline genommen');
      }),
    discard: () =>
      perform(async () => {
        await replaceWith(requests.discard);
        notify('Entwurf verworfen');
      }),
    restore: (versionId: string) =>
      perform(async () => {
        await replaceWith((revision) => requests.restore(versionId, revision));
        notify('Version als Entwurf wiederhergestellt');
      }),
    reload: () => void form.submit(failureOf(sites, 'load'), () => replaceWith(requests.load)),
    overwrite: () => perform(() => save({ isOverwrite: true })),
  };
}
