import { TextPage } from '../../sections/TextPage';
import { NotFound } from '../../shared/shop/ErrorPage';
import { useShop } from '../../shared/shop/ShopContext';
import { usePageMeta } from '../../shared/shop/usePageMeta';
import { LegalAnchor } from './LegalAnchor';
import { legalLink, legalSettings, type LegalPageName } from './legalLinks';
import { LegalText } from './LegalText';

function LegalArticle({ page, isExternal }: { page: LegalPageName; isExternal: boolean }) {
  const { label, title } = legalSettings[page];
  usePageMeta({ title: label });
  return (
    <TextPage title={title}>
      {isExternal ? (
        <p>
          Diesen Text finden Sie auf unserer Website: <LegalAnchor page={page} />
        </p>
      ) : (
        <LegalText page={page} />
      )}
    </TextPage>
  );
}

export function LegalPage({ page }: { page: LegalPageName }) {
  const link = legalLink(useShop().settings, page);
  return link ? <LegalArticle page={page} isExternal={link.isExternal} /> : <NotFound />;
}
