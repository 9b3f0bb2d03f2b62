import { fill } from '../../shared/format/text';
import { formatAppointment, formatDate, formatTime, formatWeekday } from '../../shared/format/time';
import type { OpenLabelFragment } from '../../shared/hours/hours.generated';
import type { MenuBranchFragment } from './menu.generated';

export interface BranchNotice {
  title: string;
  text: string;
}

const reopening = {
  today: 'Wir öffnen wieder um {from} Uhr.',
  later: 'Wir öffnen wieder am {day} um {from} Uhr.',
};

const redelivering = {
  today: 'Wir liefern wieder ab {from} Uhr.',
  later: 'Wir liefern wieder am {day} ab {from} Uhr.',
};

const SIX_DAYS_MS = 6 * 24 * 60 * 60 * 1000;

/** What a branch cannot do at the moment and when it can again; undefined if all is well. */
export function branchNotice(branch: MenuBranchFragment, now: Date): BranchNotice | undefined {
  const offered = branch.orderTypes.map(({ type }) => type);
  const [hasTakeaway, hasDineIn] = [offered.includes('TAKEAWAY'), offered.includes('DINE_IN')];
  const preorder =
    branch.isPreorderEnabled && 'Gerne nehmen wir auch Ihre Vorbestellungen entgegen.';
  const notice = (title: string, ...sentences: (string | false | undefined)[]) => ({
    title,
    text: sentences.filter(Boolean).join(' '),
  });

  function when({ nextShift, opensToday }: OpenLabelFragment, texts: typeof reopening) {
    if (!nextShift) return undefined;
    const { from } = nextShift;
    const isThisWeek = Date.parse(from) - now.getTime() < SIX_DAYS_MS;
    const day = (isThisWeek ? formatWeekday : formatDate)(from, branch.timeZone);
    return fill(opensToday ? texts.today : texts.later, {
      day,
      from: formatTime(from, branch.timeZone),
    });
  }

  if (offered.length === 0) return notice('Hier können Sie derzeit nicht online bestellen.');
  if (branch.menuStatus.state === 'CLOSED') {
    return notice(
      'Derzeit haben wir leider geschlossen.',
      when(branch.menuStatus, reopening) ?? branch.closedMessage,
      preorder,
      preorder && 'Wir bearbeiten diese sobald wir wieder geöffnet haben.',
    );
  }
  if (offered.includes('DELIVERY') && branch.deliveryStatus.state === 'CLOSED') {
    return notice(
      'Derzeit ist leider keine Lieferung möglich.',
      when(branch.deliveryStatus, redelivering),
      alternativeOffer(hasTakeaway, hasDineIn),
      preorder,
    );
  }
  if ((hasTakeaway || hasDineIn) && branch.openingStatus.state === 'CLOSED') {
    return notice(
      'Derzeit ist nur Lieferung möglich.',
      when(branch.openingStatus, reopening),
      preorder,
    );
  }
  if (branch.orderableFrom && new Date(branch.orderableFrom) > now) {
    const start = formatAppointment(branch.orderableFrom, branch.timeZone);
    return notice(`Der früheste Termin für Bestellungen ist ${start}.`, preorder);
  }
  return undefined;
}

function alternativeOffer(hasTakeaway: boolean, hasDineIn: boolean): string | undefined {
  if (hasTakeaway && hasDineIn) {
    return 'Sie können Ihre Bestellung aber gerne abholen oder bei uns genießen.';
  }
  if (hasTakeaway) return 'Sie können Ihre Bestellung aber gerne abholen.';
  return hasDineIn ? 'Sie können Ihre Bestellung aber gerne bei uns genießen.' : undefined;
}
