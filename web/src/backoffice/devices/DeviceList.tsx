import { enumFilter, useBranchFilter } from '../kit/list/filters';
import { ListPage } from '../kit/list/ListPage';
import { DeviceState, LastContact } from './DeviceState';
import { protocols, typeLabels } from './protocols';
import { deviceName, devices } from './resource';
import { DeviceListDocument } from './resource.generated';

export function DeviceList() {
  return (
    <ListPage
      resource={devices}
      query={DeviceListDocument}
      rowName={deviceName}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      filters={[...useBranchFilter(), enumFilter('type', 'Art', typeLabels, (type) => ({ type }))]}
      columns={[
        { header: 'Name', sort: 'NAME', cell: deviceName },
        { header: 'Zustand', cell: (device) => <DeviceState device={device} /> },
        { header: 'Filiale', cell: ({ branch }) => branch.name },
        { header: 'Verbindung', isMinor: true, cell: ({ protocol }) => protocols[protocol].label },
        {
          header: 'Letzter Kontakt',
          isMinor: true,
          cell: (device) => <LastContact device={device} />,
        },
      ]}
      empty={{
        title: 'Noch kein Gerät',
        text: 'Bondrucker drucken neue Bestellungen von selbst. Handys und Postfächer erfahren davon per Push-Nachricht, SMS oder E-Mail.',
      }}
    />
  );
}
