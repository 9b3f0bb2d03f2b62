import { useQuery } from '@apollo/client/react';
import { Button, Group, Skeleton } from '@mantine/core';
import { useState } from 'react';
import type { Country } from '../../../shared/api/schema.generated';
import { countryLabels } from '../../../shared/format/labels';
import { optionsOf } from '../../../shared/format/options';
import { dayInZone, formatDay } from '../../../shared/format/time';
import { localStore } from '../../../shared/storage/storage';
import { CheckboxesField, SelectField } from '../../kit/fields/ChoiceFields';
import type { Binding } from '../../kit/form/field';
import { FieldRow } from '../../kit/page/Card';
import { LoadFailure } from '../../kit/page/PageStates';
import { useStaff } from '../../session/staff';
import { HolidaysDocument } from '../branches.generated';

const regionKey = (country: Country) => `holiday-region-${country}`;
const lastRegion = (country: Country) => String(localStore.read(regionKey(country)) ?? '');

interface HolidayPickerProps {
  /** The chosen dates. */
  field: Binding<string[]>;
  initialCountry: Country;
}

/** Offers the holidays that are still to come in one country, region and year. */
export function HolidayPicker({ field, initialCountry }: HolidayPickerProps) {
  const today = dayInZone(new Date(), useStaff().timeZone);
  const thisYear = Number(today.slice(0, 4));
  const [calendar, setCalendar] = useState({
    country: initialCountry,
    region: lastRegion(initialCountry),
    // After Christmas, the year has no holiday left.
    year: today.slice(5) > '12-26' ? thisYear + 1 : thisYear,
  });
  const query = useQuery(HolidaysDocument, { variables: calendar });
  const regions = (query.data ?? query.previousData)?.holidayRegions ?? [];
  const upcoming = query.data?.holidays.filter(({ date }) => date >= today);

  function change(changes: Partial<typeof calendar>) {
    const next = { ...calendar, ...changes };
    localStore.write(regionKey(next.country), next.region);
    setCalendar(next);
    field.set([]);
  }

  return (
    <>
      <FieldRow minWidth={130}>
        <SelectField
          label="Land"
          options={optionsOf(countryLabels)}
          field={{
            value: calendar.country,
            set: (country: Country) => change({ country, region: lastRegion(country) }),
          }}
        />
        <SelectField
          label={calendar.country === 'CH' ? 'Kanton' : 'Bundesland'}
          disabled={regions.length === 0}
          options={[
            { value: '', label: 'Nur landesweite' },
            ...regions.map(({ code, name }) => ({ value: code, label: name })),
          ]}
          field={{ value: calendar.region, set: (region) => change({ region }) }}
        />
        <SelectField
          label="Jahr"
          options={[0, 1, 2]
            .map((ahead) => String(thisYear + ahead))
            .map((value) => ({ value, label: value }))}
          field={{ value: String(calendar.year), set: (year) => change({ year: Number(year) }) }}
        />
      </FieldRow>
      {query.error && (
        <LoadFailure query={query} message="Feiertage konnten nicht geladen werden." />
      )}
      {!upcoming && !query.error && <Skeleton h={200} />}
      {upcoming && (
        <>
          <CheckboxesField
            field={field}
            label="Feiertage"
            columns={2}
            options={upcoming.map(({ date, name, isStatutory }) => ({
              value: date,
              label: name,
              description: `${formatDay(date, { weekday: 'short' })}, ${formatDay(date)}${isStatutory ? '' : ' · nicht gesetzlich'}`,
            }))}
          />
          <Group gap="xs">
            <Button
              variant="default"
              size="xs"
              onClick={() =>
                field.set(upcoming.filter((day) => day.isStatutory).map((day) => day.date))
              }
            >
              Alle gesetzlichen wählen
            </Button>
            <Button variant="default" size="xs" onClick={() => field.set([])}>
              Auswahl aufheben
            </Button>
          </Group>
        </>
      )}
    </>
  );
}
