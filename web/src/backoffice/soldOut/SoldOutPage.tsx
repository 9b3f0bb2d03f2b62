import { BranchSoldOutList } from '../../staff/soldOut/BranchSoldOutList';
import { Card } from '../kit/page/Card';
import { Page } from '../kit/page/Page';
import { useStaff } from '../session/staff';

export function SoldOutPage() {
  const { branches } = useStaff();
  return (
    <Page
      title="Ausverkauft"
      subtitle="Gilt sofort im Shop und auf den TVs. Vorbestellungen für danach bleiben möglich."
      width="narrow"
    >
      <Card>
        <BranchSoldOutList branches={branches} />
      </Card>
    </Page>
  );
}
