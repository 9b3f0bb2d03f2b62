import { Button, Stack } from '@mantine/core';
import type { CouponType } from '../../shared/api/schema.generated';
import { optionsOf } from '../../shared/format/options';
import { SelectField, SwitchField } from '../kit/fields/ChoiceFields';
import { DateField } from '../kit/fields/DateField';
import { MoneyField, NumberField, PercentField } from '../kit/fields/NumberFields';
import { BranchOptionsDocument } from '../kit/fields/options.generated';
import { ReferencesField } from '../kit/fields/ReferenceField';
import { TextField } from '../kit/fields/TextField';
import type { Form } from '../kit/form/useForm';
import { valuesOf } from '../kit/form/values';
import { Card, FieldRow } from '../kit/page/Card';
import { Columns } from '../kit/page/Page';
import { RecordPage } from '../kit/resource/RecordPage';
import {
  CouponCreateDocument,
  CouponRecordDocument,
  CouponUpdateDocument,
} from './coupons.generated';
import { CouponStateBadge } from './CouponStateBadge';
import { coupons } from './resource';
import { typeLabels } from './texts';
import { UsesCard } from './UsesCard';

const blank = {
  code: '',
  note: '',
  isEnabled: true,
  type: 'AMOUNT' as CouponType,
  amount: null as string | null,
  percentage: null as string | null,
  minimumOrderValue: null as string | null,
  validFrom: null as string | null,
  validUntil: null as string | null,
  maximumUses: null as number | null,
  branchIds: [] as string[],
};

interface CardProps {
  form: Form<typeof blank>;
}

/** Ten characters to read out on the phone: no vowels, and no 0, 1 or L. */
function randomCode(): string {
  const alphabet = '23456789BCDFGHJKMNPQRSTVWXZ';
  const numbers = crypto.getRandomValues(new Uint32Array(10));
  return Array.from(numbers, (number) => alphabet.charAt(number % alphabet.length)).join('');
}

export function CouponPage() {
  return (
    <RecordPage
      resource={coupons}
      query={CouponRecordDocument}
      create={CouponCreateDocument}
      update={CouponUpdateDocument}
      blank={blank}
      toValues={(coupon) =>
        valuesOf({ ...coupon, branchIds: coupon.branches.map(({ id }) => id) }, blank)
      }
      toInput={(values) => values}
      title={(coupon) => coupon.code}
      badge={({ state }) => <CouponStateBadge state={state} />}
    >
      {(form, coupon) => (
        <Columns
          aside={
            <>
              <Card title="Status">
                <SwitchField
                  field={form.at('isEnabled')}
                  label="Eingeschaltet"
                  description="Ausgeschaltet lässt sich der Gutschein nicht einlösen."
                />
              </Card>
              {coupon && <UsesCard coupon={coupon} />}
            </>
          }
        >
          <CodeCard form={form} />
          <BenefitCard form={form} />
          <ConditionsCard form={form} />
        </Columns>
      )}
    </RecordPage>
  );
}

function CodeCard({ form }: CardProps) {
  const code = form.at('code');
  return (
    <Card>
      <Stack gap="xs">
        <TextField
          field={code}
          label="Code"
          description="Den geben Kunden beim Bestellen ein. Groß- und Kleinschreibung ist egal."
          maxLength={32}
          spellCheck={false}
          required
        />
        <div>
          <Button variant="default" size="xs" onClick={() => code.set(randomCode())}>
            Zufälligen Code erzeugen
          </Button>
        </div>
      </Stack>
      <TextField field={form.at('note')} label="Notiz" description="Nur für Ihr Team sichtbar." />
    </Card>
  );
}

const benefitHints: Record<CouponType, string> = {
  AMOUNT: 'Gilt für die Waren, nicht für die Liefergebühr. Ein Rest verfällt.',
  PERCENTAGE: 'Gilt für die Waren, nicht für die Liefergebühr.',
  FREE_DELIVERY: 'Die Liefergebühr entfällt. Der Mindestbestellwert des Liefergebiets bleibt.',
};

function BenefitCard({ form }: CardProps) {
  const { type } = form.value;
  return (
    <Card title="Rabatt" description={benefitHints[type]}>
      <FieldRow>
        <SelectField field={form.at('type')} label="Art" options={optionsOf(typeLabels)} />
        {type === 'AMOUNT' && <MoneyField field={form.at('amount')} label="Betrag" required />}
        {type === 'PERCENTAGE' && (
          <PercentField field={form.at('percentage')} label="Prozentsatz" required />
        )}
      </FieldRow>
    </Card>
  );
}

function ConditionsCard({ form }: CardProps) {
  return (
    <Card title="Bedingungen" description="Was Sie leer lassen, schränkt nicht ein.">
      <FieldRow>
        <DateField field={form.at('validFrom')} label="Erster Tag" />
        <DateField field={form.at('validUntil')} label="Letzter Tag" />
      </FieldRow>
      <FieldRow>
        <MoneyField
          field={form.at('minimumOrderValue')}
          label="Mindestbestellwert"
          description="Der Warenwert vor dem Rabatt."
        />
        <NumberField
          field={form.at('maximumUses')}
          label="Höchstzahl an Einlösungen"
          description="Für alle Kunden zusammen."
        />
      </FieldRow>
      <ReferencesField
        field={form.at('branchIds')}
        query={BranchOptionsDocument}
        label="Filialen"
        description="Ohne Auswahl gilt der Gutschein in allen."
      />
    </Card>
  );
}
