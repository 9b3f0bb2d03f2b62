import { Notice } from '../../shared/ui/Notice';
import { useOnlyBranchId } from '../kit/fields/BranchField';
import { Columns } from '../kit/page/Page';
import { RecordPage } from '../kit/resource/RecordPage';
import { PushCard } from '../messages/PushCard';
import { DeviceCard } from './DeviceCard';
import {
  DeviceCreateDocument,
  DeviceRecordDocument,
  DeviceUpdateDocument,
} from './devices.generated';
import { DeviceState } from './DeviceState';
import { LogCard } from './LogCard';
import { deviceName, devices } from './resource';
import { SetupCard } from './SetupCard';
import { StatusCard } from './StatusCard';
import { TicketCard } from './TicketCard';
import { blank, toValues } from './values';

export function DevicePage() {
  return (
    <RecordPage
      resource={devices}
      query={DeviceRecordDocument}
      create={DeviceCreateDocument}
      update={DeviceUpdateDocument}
      blank={{ ...blank, branchId: useOnlyBranchId() }}
      toValues={toValues}
      toInput={(values) => values}
      title={deviceName}
      badge={(device) => <DeviceState device={device} />}
    >
      {(form, device) => (
        <>
          {device?.lastError && <Notice tone="error">{device.lastError}</Notice>}
          <Columns
            aside={
              <>
                {device && <StatusCard device={device} hasUnsavedChanges={form.isDirty} />}
                <SetupCard protocol={form.value.protocol} />
              </>
            }
          >
            <DeviceCard form={form} isNew={!device} />
            {form.value.type === 'PRINT' && <TicketCard form={form} />}
            {device?.protocol === 'WEB_PUSH' && form.value.protocol === 'WEB_PUSH' && (
              <PushCard deviceId={device.id} />
            )}
          </Columns>
          {device && <LogCard device={device} />}
        </>
      )}
    </RecordPage>
  );
}
