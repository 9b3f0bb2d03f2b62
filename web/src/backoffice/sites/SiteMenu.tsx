import { Menu } from '@mantine/core';
import { ask } from '../kit/page/feedback';
import type { Draft } from './useDraft';

interface SiteMenuProps {
  draft: Draft;
  onCopy: () => void;
  onDelete: () => void;
}

export function SiteMenu({ draft, onCopy, onDelete }: SiteMenuProps) {
  const { site } = draft;

  async function unpublish() {
    const question = {
      title: 'Seite offline nehmen?',
      text: 'Besucher finden sie dann nicht mehr, und Navigationen zeigen sie nicht mehr an.',
      confirm: 'Offline nehmen',
    };
    if (await ask(question)) draft.unpublish();
  }

  async function discard() {
    const question = {
      title: 'Entwurf verwerfen?',
      text: 'Alle Änderungen, die noch nicht veröffentlicht sind, werden verworfen.',
      confirm: 'Verwerfen',
      isDestructive: true,
    };
    if (await ask(question)) draft.discard();
  }

  return (
    <>
      <Menu.Item component="a" href={`/${site.path}`} target="_blank">
        Im Shop ansehen
      </Menu.Item>
      <Menu.Item onClick={onCopy}>Duplizieren</Menu.Item>
      {(site.draft || draft.isUnsaved) && (
        <Menu.Item onClick={() => void discard()}>Entwurf verwerfen</Menu.Item>
      )}
      {site.isPublic && <Menu.Item onClick={() => void unpublish()}>Offline nehmen</Menu.Item>}
      <Menu.Divider />
      <Menu.Item c="red.8" onClick={onDelete}>
        Löschen
      </Menu.Item>
    </>
  );
}
