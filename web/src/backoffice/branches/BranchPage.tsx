import { Button, List } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import { Notice } from '../../shared/ui/Notice';
import { Columns } from '../kit/page/Page';
import { RecordPage } from '../kit/resource/RecordPage';
import {
  BranchCreateDocument,
  BranchRecordDocument,
  BranchUpdateDocument,
} from './branches.generated';
import { CapacityCard } from './CapacityCard';
import { DeliveryCard } from './DeliveryCard';
import { OrderingCard } from './OrderingCard';
import { PaymentCard } from './PaymentCard';
import { AddressCard, BasicsCard, FilingCard, PicturesCard, VisibilityCard } from './ProfileCards';
import { HoursCard } from './HoursCard';
import { RequiredDetailsCard } from './RequiredDetailsCard';
import { branches } from './resource';
import { blank, toValues } from './values';
import { VisibilityBadge } from './VisibilityBadge';

export function BranchPage() {
  return (
    <RecordPage
      resource={branches}
      query={BranchRecordDocument}
      create={BranchCreateDocument}
      update={BranchUpdateDocument}
      blank={blank}
      toValues={toValues}
      toInput={(values) => values}
      title={(branch) => branch.name}
      badge={(branch) => <VisibilityBadge isPublic={branch.isPublic} />}
      actions={({ isPublic, identifier }) =>
        isPublic && (
          <Button
            component="a"
            href={`/store/${identifier}`}
            target="_blank"
            variant="default"
            rightSection={<IconExternalLink size={16} />}
          >
            Im Shop ansehen
          </Button>
        )
      }
    >
      {(form, branch) => (
        <>
          {branch && branch.warnings.length > 0 && (
            <Notice tone="warning" title="Bitte beachten Sie">
              <List size="sm" listStyleType="none" p={0}>
                {branch.warnings.map((warning) => (
                  <List.Item key={warning}>{warning}</List.Item>
                ))}
              </List>
            </Notice>
          )}
          <Columns
            aside={
              <>
                <VisibilityCard form={form} />
                <PaymentCard form={form} />
                <PicturesCard form={form} />
                <FilingCard form={form} />
              </>
            }
          >
            <BasicsCard form={form} isNew={!branch} />
            <AddressCard form={form} />
            <HoursCard form={form} />
            <OrderingCard form={form} />
            {form.value.isDeliveryEnabled && <DeliveryCard form={form} />}
            <CapacityCard form={form} />
            <RequiredDetailsCard form={form} />
          </Columns>
        </>
      )}
    </RecordPage>
  );
}
