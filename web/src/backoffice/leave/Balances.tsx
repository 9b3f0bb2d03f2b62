import { useApolloClient } from '@apollo/client/react';
import { Text } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import { mutate } from '../../shared/api/mutate';
import { formatDecimal } from '../../shared/format/number';
import { formatDays } from '../../staff/worktime/format';
import { DecimalField } from '../kit/fields/NumberFields';
import { FormDialog } from '../kit/form/FormDialog';
import { requireValues } from '../kit/form/requireValues';
import { useForm } from '../kit/form/useForm';
import { DataTable } from '../kit/list/DataTable';
import type { Column } from '../kit/list/types';
import { Card } from '../kit/page/Card';
import { notify } from '../kit/page/feedback';
import { IconAction } from '../kit/page/IconAction';
import { refetchScreen } from '../kit/resource/resource';
import { HolidayAccountSetDocument, type HolidayBalanceFragment } from './leave.generated';
import { useDecidesFor } from './rights';

type Row = HolidayBalanceFragment & { id: string };

function days(
  header: string,
  field: 'entitlement' | 'carryOver' | 'approved' | 'requested',
): Column<Row, never> {
  return { header, cell: (row) => formatDecimal(row[field]), align: 'right', isMinor: true };
}

export function Balances({ year, balances }: { year: number; balances: HolidayBalanceFragment[] }) {
  const decidesFor = useDecidesFor();
  const [edited, setEdited] = useState<Row>();
  return (
    <Card isFlush title={`Urlaubskonten ${year}`}>
      <DataTable
        label="Urlaubskonten"
        rows={balances.map((balance) => ({ ...balance, id: balance.user.id }))}
        rowName={(row) => row.user.name}
        columns={[
          { header: 'Person', cell: (row) => row.user.name },
          days('Anspruch', 'entitlement'),
          days('Übertrag', 'carryOver'),
          days('Genehmigt', 'approved'),
          days('Beantragt', 'requested'),
          {
            header: 'Resturlaub',
            align: 'right',
            cell: ({ balance }) => (
              <Text inherit fw={650} c={balance.startsWith('-') ? 'red' : undefined}>
                {formatDays(balance)}
              </Text>
            ),
          },
          {
            header: 'Ändern',
            align: 'right',
            cell: (row) => (
              <IconAction
                label={`Urlaubskonto ändern: ${row.user.name}`}
                icon={IconPencil}
                onClick={decidesFor(row.id) ? () => setEdited(row) : undefined}
              />
            ),
          },
        ]}
      />
      {edited && <AccountDialog balance={edited} onClose={() => setEdited(undefined)} />}
    </Card>
  );
}

function AccountDialog({ balance, onClose }: { balance: Row; onClose: () => void }) {
  const client = useApolloClient();
  const form = useForm({
    entitlement: balance.entitlement as string | null,
    carryOver: balance.isCarryOverFixed ? balance.carryOver : null,
  });

  async function save() {
    const values = requireValues(form.value, 'entitlement');
    const variables = { input: { ...values, userId: balance.id, year: balance.year } };
    await mutate(client, HolidayAccountSetDocument, variables);
    await refetchScreen(client);
    notify('Urlaubskonto gespeichert');
  }

  return (
    <FormDialog
      form={form}
      title={`Urlaubskonto ${balance.year}: ${balance.user.name}`}
      failure="Urlaubskonto konnte nicht gespeichert werden."
      onSubmit={save}
      onClose={onClose}
    >
      <DecimalField
        field={form.at('entitlement')}
        label="Anspruch"
        description="In Arbeitstagen der Person. Gilt auch für die folgenden Jahre."
        unit="Tage"
        places={2}
        required
        data-autofocus
      />
      <DecimalField
        field={form.at('carryOver')}
        label="Übertrag aus dem Vorjahr"
        description="Leer lassen, um den Rest des Vorjahres zu übernehmen."
        unit="Tage"
        places={2}
      />
    </FormDialog>
  );
}
