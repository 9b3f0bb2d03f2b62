import { IconClockPause, IconClockPlus } from '@tabler/icons-react';
import type { OrderType } from '../../shared/api/schema.generated';
import { groupThrottles } from '../../shared/hours/throttles';
import { Notice } from '../../shared/ui/Notice';
import type { BranchCart } from '../cart/useCart';
import { BUSY_TITLE, busyText, pauseTitle, resumeText } from './throttleTexts';

interface ThrottleNoticesProps {
  branch: BranchCart['branch'];
  /** Leaves out the other order types. */
  only?: OrderType;
}

/** Says what is paused and until when, and what takes longer. */
export function ThrottleNotices({ branch, only }: ThrottleNoticesProps) {
  const shown = branch.throttles.filter(({ orderType }) => !only || orderType === only);
  const groups = groupThrottles(shown, (one) => `${one.extraMinutes} ${one.resumesAt}`);

  return groups.map(({ orderType, orderTypes, mode, extraMinutes, resumesAt }) => {
    const types = orderTypes.length < branch.orderTypes.length ? orderTypes : undefined;
    return mode === 'BUSY' ? (
      <Notice key={orderType} role="status" icon={<IconClockPlus />} title={BUSY_TITLE}>
        {busyText(extraMinutes, types)}
      </Notice>
    ) : (
      <Notice
        key={orderType}
        role="status"
        tone="warning"
        icon={<IconClockPause />}
        title={pauseTitle(types)}
      >
        {resumeText(resumesAt, branch.timeZone)}{' '}
        {branch.isPreorderEnabled && resumesAt && 'Für danach können Sie schon jetzt vorbestellen.'}
      </Notice>
    );
  });
}
