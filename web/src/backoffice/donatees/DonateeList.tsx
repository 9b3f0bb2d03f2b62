import { useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { Link } from 'react-router-dom';
import { formatMoney } from '../../shared/format/money';
import { excerpt } from '../../shared/format/text';
import { Notice } from '../../shared/ui/Notice';
import { nameColumn, updatedColumn } from '../kit/list/columns';
import { ListPage } from '../kit/list/ListPage';
import { useStaff } from '../session/staff';
import { DonateeListDocument, DonationSwitchDocument } from './donatees.generated';
import { donatees } from './resource';

export function DonateeList() {
  const { currency } = useStaff().shop;
  const settings = useQuery(DonationSwitchDocument, { fetchPolicy: 'no-cache' }).data
    ?.storeSettings;
  const toSwitch = (
    <Button component={Link} to="/settings/features" variant="default">
      Zu den Funktionen
    </Button>
  );
  return (
    <ListPage
      resource={donatees}
      subtitle={
        settings &&
        `Ihre Kunden wählen, an wen Sie ${formatMoney(settings.donationAmount, currency)} je Bestellung spenden.`
      }
      query={DonateeListDocument}
      rowName={(donatee) => donatee.name}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      columns={[
        nameColumn,
        { header: 'Beschreibung', cell: (donatee) => excerpt(donatee.description) },
        updatedColumn,
      ]}
      empty={{
        title: 'Noch kein Spendenempfänger',
        text: 'Legen Sie Vereine oder Einrichtungen an, die Sie unterstützen möchten. Die Spende zahlen Sie, für Ihre Kunden ändert sich der Preis nicht.',
      }}
    >
      {settings?.enablePluginDonations === false && (
        <Notice action={toSwitch}>
          Spenden sind ausgeschaltet. Ihre Kunden sehen diese Auswahl nicht.
        </Notice>
      )}
    </ListPage>
  );
}
