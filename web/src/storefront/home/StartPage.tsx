import { useQuery } from '@apollo/client/react';
import { plainText } from '../../shared/richtext/plainText';
import { LoadState } from '../../shared/shop/LoadState';
import { useShop } from '../../shared/shop/ShopContext';
import { usePageMeta } from '../../shared/shop/usePageMeta';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { HomePage } from './HomePage';
import { OverviewPage } from './OverviewPage';
import { StartPageDocument, type StartPageQuery } from './StartPage.generated';

const SitePage = lazyComponent(() => import('../../sections/SitePage'), 'SitePage');

function BuiltInPage({ data, isHomePage }: { data: StartPageQuery; isHomePage: boolean }) {
  const [division] = data.storeDivisions;
  usePageMeta({ title: division?.title, description: division && plainText(division.description) });
  const Page = isHomePage ? HomePage : OverviewPage;
  return <Page division={division} branches={data.storeBranches} />;
}

/** `/`: the branch overview or, with the home page plugin, the shop's or the built-in home page. */
export function StartPage() {
  const { settings, isKiosk } = useShop();
  const query = useQuery(StartPageDocument);
  const data = query.data ?? query.previousData;
  if (!data) return <LoadState query={query} />;

  // A guest at a terminal has come to order, not to read.
  const isHomePage = settings.enablePluginHomePage && !isKiosk;
  if (isHomePage && data.storeSite?.isPublic) return <SitePage site={data.storeSite} />;
  return <BuiltInPage data={data} isHomePage={isHomePage} />;
}
