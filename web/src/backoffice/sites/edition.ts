import type { Place } from '../../sections/schema/fields';
import type { SiteEditionInput, SiteType } from '../../shared/api/schema.generated';
import { toContentInput, toEdited, type EditedContent } from '../builder/sections';
import type { EditedSiteFragment } from './sites.generated';

/** A page as it is being edited. */
export interface Edition extends Omit<SiteEditionInput, 'content'> {
  content: EditedContent;
}

export function toEdition(site: EditedSiteFragment): Edition {
  const { name, title, path, type, description, content } = site.draft ?? site;
  return { name, title, path, type, description, content: toEdited(content) };
}

export function toEditionInput(edition: Edition): SiteEditionInput {
  return { ...edition, content: toContentInput(edition.content) };
}

export const placeOf = (type: SiteType) => type.toLowerCase() as Place;
