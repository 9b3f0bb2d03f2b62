import { useQuery } from '@apollo/client/react';
import { Markdown } from '../../shared/markdown/Markdown';
import { LoadState } from '../../shared/shop/LoadState';
import { legalSettings, type LegalPageName } from './legalLinks';
import { LegalTextsDocument } from './LegalText.generated';

/** Drops a text's one top heading, since the page or dialog around it has a title already. */
function withoutTitle(text: string): string {
  const hasOneTopHeading = text.match(/^# /gm)?.length === 1;
  return hasOneTopHeading ? text.replace(/^\s*# .*\n/, '') : text;
}

export function LegalText({ page }: { page: LegalPageName }) {
  const query = useQuery(LegalTextsDocument);
  if (!query.data) return <LoadState query={query} as="p" />;
  const text = query.data.storeSettings[legalSettings[page].text];
  return <Markdown>{withoutTitle(text)}</Markdown>;
}
