import { useQuery } from '@apollo/client/react';
import { useParams } from 'react-router-dom';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { NotFound } from '../../shared/shop/ErrorPage';
import { LoadState } from '../../shared/shop/LoadState';
import { useShop } from '../../shared/shop/ShopContext';
import { usePageMeta } from '../../shared/shop/usePageMeta';
import { Checkout } from './Checkout';
import { CheckoutDocument, CheckoutDonateesDocument } from './checkout.generated';
import { CheckoutSkeleton } from './CheckoutSkeleton';

export function CheckoutPage({ hasPaymentFailed = false }: { hasPaymentFailed?: boolean }) {
  const { branchIdentifier = '' } = useParams();
  const { settings } = useShop();
  const query = useQuery(CheckoutDocument, {
    variables: { branch: branchIdentifier },
    fetchPolicy: 'cache-and-network',
  });
  const donatees = useQuery(CheckoutDonateesDocument, { skip: !settings.enablePluginDonations });
  useErrorEntry(donatees, 'Spendenempfänger konnten nicht geladen werden.');
  usePageMeta({ title: 'Bestellvorgang' });

  const { data } = query;
  if (!data) return query.error ? <LoadState query={query} /> : <CheckoutSkeleton />;
  if (!data.storeBranch) return <NotFound />;
  return (
    <Checkout
      key={`${branchIdentifier} ${hasPaymentFailed}`}
      branch={data.storeBranch}
      donatees={donatees.data?.storeDonatees ?? []}
      hasPaymentFailed={hasPaymentFailed}
    />
  );
}
