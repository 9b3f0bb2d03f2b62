import { Stack } from '@mantine/core';
import type { NavigationItemType } from '../../shared/api/schema.generated';
import { optionsOf } from '../../shared/format/options';
import { SelectField, SwitchField } from '../kit/fields/ChoiceFields';
import { BranchOptionsDocument, SiteOptionsDocument } from '../kit/fields/options.generated';
import { ReferenceField } from '../kit/fields/ReferenceField';
import { TextField } from '../kit/fields/TextField';
import type { Field } from '../kit/form/field';
import { FieldRow } from '../kit/page/Card';
import type { Item } from './tree';
import type { FindTarget } from './useTargets';

export const typeLabels: Record<NavigationItemType, string> = {
  SITE: 'Seite',
  BRANCH: 'Filiale',
  HOME: 'Startseite',
  LINK: 'Link',
  LABEL: 'Überschrift ohne Link',
};

export function ItemFields({ field, findTarget }: { field: Field<Item>; findTarget: FindTarget }) {
  const item = field.value;
  const [type, target, label] = [field.at('type'), field.at('target'), field.at('label')];

  function setType(next: NavigationItemType) {
    type.set(next);
    target.set('');
  }

  /** The label follows the target's name until it is edited by hand. */
  function setTarget(id: string | null) {
    const name = findTarget({ type: item.type, target: id ?? '' })?.name;
    if (name && (!item.label || item.label === findTarget(item)?.name)) label.set(name);
    target.set(id ?? '');
  }

  return (
    <Stack gap="sm">
      <FieldRow>
        <SelectField
          field={{ ...type, set: setType }}
          label="Art"
          options={optionsOf(typeLabels)}
        />
        {(item.type === 'SITE' || item.type === 'BRANCH') && (
          <ReferenceField
            key={item.type}
            field={{ ...target, value: item.target || null, set: setTarget }}
            query={item.type === 'SITE' ? SiteOptionsDocument : BranchOptionsDocument}
            label={typeLabels[item.type]}
            required
          />
        )}
        {item.type === 'LINK' && (
          <TextField
            field={target}
            label="Adresse"
            placeholder="https://"
            description="Eine fremde Website, mailto:, tel: oder ein Pfad wie /kontakt."
            inputMode="url"
            autoCapitalize="none"
            required
          />
        )}
      </FieldRow>
      <TextField field={label} label="Beschriftung" required />
      <SwitchField field={field.at('isEnabled')} label="Sichtbar" />
    </Stack>
  );
}
