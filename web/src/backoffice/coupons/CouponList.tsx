import { enumFilter } from '../kit/list/filters';
import { ListPage } from '../kit/list/ListPage';
import { useStaff } from '../session/staff';
import { CouponListDocument } from './coupons.generated';
import { CouponStateBadge } from './CouponStateBadge';
import { coupons } from './resource';
import { benefitText, periodText, typeLabels, usesText } from './texts';

const filters = [enumFilter('type', 'Art', typeLabels, (type) => ({ type }))];

export function CouponList() {
  const { currency } = useStaff().shop;
  return (
    <ListPage
      resource={coupons}
      subtitle="Kunden sehen das Feld für den Code nur, solange ein Gutschein einlösbar ist."
      query={CouponListDocument}
      rowName={(coupon) => coupon.code}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      filters={filters}
      columns={[
        { header: 'Code', sort: 'NAME', cell: (coupon) => coupon.code },
        { header: 'Status', cell: ({ state }) => <CouponStateBadge state={state} /> },
        { header: 'Rabatt', cell: (coupon) => benefitText(coupon, currency) },
        { header: 'Zeitraum', isMinor: true, cell: periodText },
        {
          header: 'Filialen',
          isMinor: true,
          cell: ({ branches }) => branches.map(({ name }) => name).join(', ') || 'Alle',
        },
        { header: 'Eingelöst', sort: 'USES', align: 'right', cell: usesText },
      ]}
      empty={{
        title: 'Noch kein Gutschein',
        text: 'Mit einem Code bekommen Ihre Kunden einen Betrag, Prozente oder die Liefergebühr erlassen, etwa zur Eröffnung oder als Entschuldigung.',
      }}
    />
  );
}
