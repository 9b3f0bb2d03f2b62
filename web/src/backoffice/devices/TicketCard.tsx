import type { CodePage, PrintTrigger, TicketLayout } from '../../shared/api/schema.generated';
import { optionsOf } from '../../shared/format/options';
import { SelectField } from '../kit/fields/ChoiceFields';
import { NumberField } from '../kit/fields/NumberFields';
import { Card, FieldRow } from '../kit/page/Card';
import { DepartmentsField } from './DepartmentsField';
import type { DeviceForm } from './values';

const triggers: Record<PrintTrigger, string> = {
  ARRIVAL: 'Sobald die Bestellung eingeht',
  CONFIRMATION: 'Sobald sie bestätigt ist',
  NEVER: 'Nur auf Knopfdruck',
};

const layouts: Record<TicketLayout, string> = {
  FULL: 'Mit Preisen und Kontaktdaten',
  KITCHEN: 'Küchenbon: nur Produkte und Zeiten',
};

const codePages: Record<CodePage, string> = { CP858: 'CP858', WINDOWS1252: 'Windows-1252' };

/** What a printer prints, when, and on which paper. */
export function TicketCard({ form }: { form: DeviceForm }) {
  return (
    <Card title="Bons">
      <FieldRow minWidth={260}>
        <SelectField field={form.at('printOn')} label="Drucken" options={optionsOf(triggers)} />
        <SelectField field={form.at('ticketLayout')} label="Inhalt" options={optionsOf(layouts)} />
      </FieldRow>
      <DepartmentsField form={form} />
      <FieldRow minWidth={260}>
        <NumberField
          field={form.at('lineWidth')}
          label="Zeichen pro Zeile"
          description="32 bei 58 mm Papier, 42 oder 48 bei 80 mm."
          emptyValue={42}
        />
        <SelectField
          field={form.at('codePage')}
          label="Zeichensatz"
          description="Wechseln, wenn Umlaute oder € falsch sind."
          options={optionsOf(codePages)}
        />
      </FieldRow>
    </Card>
  );
}
