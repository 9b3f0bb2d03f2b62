import { labelOf, settingLabels } from '../builder/sections';
import { changedFields, isSame } from '../kit/form/values';
import type { EditionFragment } from './sites.generated';

type Body = EditionFragment['content']['body'];

function sectionChanges(before: Body, after: Body): string[] {
  const lackingIn = (body: Body) => (section: Body[number]) =>
    !body.some((other) => isSame(section, other));
  const written = after.filter(lackingIn(before)).map(labelOf);
  const count = (body: Body, label: string) =>
    body.filter((each) => labelOf(each) === label).length;
  const removed = before
    .map(labelOf)
    .filter((label) => count(after, label) < count(before, label))
    .map((label) => `${label} entfernt`);
  const changes = [...new Set([...written, ...removed])];
  return changes.length > 0 || isSame(before, after) ? changes : ['Anordnung'];
}

/** Names the settings and sections in which a version differs from the one before it. */
export function changesBetween(before: EditionFragment, after: EditionFragment): string[] {
  const settings = Object.keys(changedFields(before, after)).flatMap(
    (name) => settingLabels[name] ?? [],
  );
  return [...settings, ...sectionChanges(before.content.body, after.content.body)];
}
