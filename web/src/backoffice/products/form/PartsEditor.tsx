import { Group, Text } from '@mantine/core';
import { optionsOf } from '../../../shared/format/options';
import { CheckboxField, SelectField, SwitchField } from '../../kit/fields/ChoiceFields';
import { ListField } from '../../kit/fields/ListField';
import { MoneyField, NumberField } from '../../kit/fields/NumberFields';
import { TextField } from '../../kit/fields/TextField';
import type { Field } from '../../kit/form/field';
import { FieldRow } from '../../kit/page/Card';
import { modifierLabels, partTypeLabels } from '../labels';
import { hasOptions, type Part, type ProductValues } from '../values';
import { OptionAllergensField } from './OptionAllergensField';

const newOption = (): Part['options'][number] => ({
  name: '',
  modifier: 'ADD',
  value: null,
  allergens: null,
});
const newPart = (): Part => ({
  name: '',
  description: '',
  type: 'SELECT',
  isOptional: false,
  minimumChoices: null,
  maximumChoices: null,
  options: [newOption()],
});

export function PartsEditor({ form }: { form: Field<ProductValues> }) {
  return (
    <>
      <Text c="dimmed">
        Jede Frage erscheint beim Bestellen. Aufpreise und Abzüge gelten von oben nach unten; „Neuer
        Preis“ ersetzt alles darüber.
      </Text>
      <ListField
        field={form.at('parts')}
        label="Fragen"
        addLabel="Frage hinzufügen"
        newItem={newPart}
        itemName={(part, index) => part.name || `Frage ${index + 1}`}
      >
        {(part) => <PartFields part={part} />}
      </ListField>
      <SwitchField
        field={form.at('isStepByStep')}
        label="Schritt für Schritt"
        description="Gäste sehen eine Frage nach der anderen."
      />
    </>
  );
}

function PartFields({ part }: { part: Field<Part> }) {
  return (
    <>
      <FieldRow>
        <TextField field={part.at('name')} label="Frage" placeholder="z. B. Größe" required />
        <SelectField field={part.at('type')} label="Antwort" options={optionsOf(partTypeLabels)} />
      </FieldRow>
      <TextField field={part.at('description')} label="Hinweis" />
      {part.value.type === 'MULTISELECT' && (
        <FieldRow minWidth={110}>
          <NumberField
            field={part.at('minimumChoices')}
            label="Mindestens wählen"
            placeholder="1"
          />
          <NumberField
            field={part.at('maximumChoices')}
            label="Höchstens wählen"
            placeholder="alle"
          />
        </FieldRow>
      )}
      <CheckboxField field={part.at('isOptional')} label="Darf leer bleiben" />
      {hasOptions(part.value) && (
        <ListField
          field={part.at('options')}
          label="Optionen"
          addLabel="Option hinzufügen"
          newItem={newOption}
          itemName={(option, index) => option.name || `Option ${index + 1}`}
        >
          {(option) => (
            <Group gap={6} align="start">
              <TextField
                field={option.at('name')}
                aria-label="Option"
                placeholder="z. B. Groß"
                flex="3 1 150px"
              />
              <SelectField
                field={option.at('modifier')}
                aria-label="Wirkung auf den Preis"
                options={optionsOf(modifierLabels)}
                flex="1 1 104px"
              />
              <MoneyField
                field={option.at('value')}
                aria-label="Betrag"
                placeholder="0,00"
                flex="1 1 72px"
              />
              <OptionAllergensField field={option.at('allergens')} />
            </Group>
          )}
        </ListField>
      )}
    </>
  );
}
