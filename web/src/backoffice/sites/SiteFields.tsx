import type { SiteType } from '../../shared/api/schema.generated';
import { optionsOf } from '../../shared/format/options';
import { SelectField } from '../kit/fields/ChoiceFields';
import { IdentifierField } from '../kit/fields/IdentifierField';
import type { Binding } from '../kit/form/field';
import { typeLabels } from './resource';

const typeHints: Record<SiteType, string> = {
  CUSTOM_SITE: 'Aus Abschnitten wie Seitenkopf, Galerie und Kontaktformular.',
  CUSTOM_HOME: 'Aus Abschnitten, mit großer Bühne und dem Button für Neuigkeiten.',
  DEFAULT: 'Ein einziger Text unter dem Titel.',
};

export function TypeField({ field }: { field: Binding<SiteType> }) {
  return (
    <SelectField
      field={field}
      label="Seitentyp"
      options={optionsOf(typeLabels)}
      description={typeHints[field.value]}
    />
  );
}

interface PathFieldProps {
  field: Binding<string>;
  follows?: string;
  description?: string;
}

export function PathField(props: PathFieldProps) {
  return (
    <IdentifierField
      label="Pfad"
      required={false}
      leftSection={<span aria-hidden>/</span>}
      leftSectionWidth={24}
      {...props}
      description={props.description ?? 'Etwa ueber-uns/team. Leer für die Startseite des Shops.'}
    />
  );
}
