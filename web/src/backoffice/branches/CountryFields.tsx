import { useQuery } from '@apollo/client/react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import type { Country } from '../../shared/api/schema.generated';
import { countryLabels } from '../../shared/format/labels';
import { optionsOf } from '../../shared/format/options';
import { SelectField } from '../kit/fields/ChoiceFields';
import { FieldRow } from '../kit/page/Card';
import { HolidayRegionsDocument } from './branches.generated';
import type { BranchCardProps } from './values';

/** The country, and the part of it whose public holidays the staff have. */
export function CountryFields({ form }: BranchCardProps) {
  const query = useQuery(HolidayRegionsDocument, { variables: { country: form.value.country } });
  useErrorEntry(query, 'Feiertage konnten nicht geladen werden.');
  const regions = query.data?.holidayRegions ?? [];

  function moveTo(country: Country) {
    form.at('country').set(country);
    form.at('holidayRegion').set('');
  }

  return (
    <FieldRow>
      <SelectField
        field={{ ...form.at('country'), set: moveTo }}
        label="Land"
        options={optionsOf(countryLabels)}
      />
      <SelectField
        field={form.at('holidayRegion')}
        label="Feiertage"
        description="Zählen für Urlaub und Feiertagsstunden."
        options={[
          { value: '', label: 'Nur landesweite' },
          ...regions.map(({ code, name }) => ({ value: code, label: name })),
        ]}
      />
    </FieldRow>
  );
}
