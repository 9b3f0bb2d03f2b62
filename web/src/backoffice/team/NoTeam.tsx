import { IconUsers } from '@tabler/icons-react';
import { Empty } from '../kit/page/PageStates';

export function NoTeam() {
  return (
    <Empty icon={IconUsers} title="Hier arbeitet noch niemand">
      Die Administration legt jede Person unter „Benutzer“ an und ordnet sie einer Filiale zu.
    </Empty>
  );
}
