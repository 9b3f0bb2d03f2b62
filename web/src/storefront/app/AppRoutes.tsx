import { Route, Routes } from 'react-router-dom';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { legalPages } from '../legal/legalLinks';
import { MenuPage } from '../menu/MenuPage';

const StartPage = lazyComponent(() => import('../home/StartPage'), 'StartPage');
const CheckoutPage = lazyComponent(() => import('../checkout/CheckoutPage'), 'CheckoutPage');
const StatusPage = lazyComponent(() => import('../status/StatusPage'), 'StatusPage');
const LegalPage = lazyComponent(() => import('../legal/LegalPage'), 'LegalPage');
const ContactPage = lazyComponent(() => import('../content/ContactPage'), 'ContactPage');
const ContentPage = lazyComponent(() => import('../content/ContentPage'), 'ContentPage');

export function AppRoutes() {
  return (
    <Routes>
      <Route index element={<StartPage />} />
      <Route path="store/:branchIdentifier">
        <Route index element={<MenuPage />} />
        <Route path="checkout" element={<CheckoutPage />} />
        <Route path="checkout/error" element={<CheckoutPage hasPaymentFailed />} />
      </Route>
      <Route path="status/:uid/:hash" element={<StatusPage />} />
      {legalPages.map((page) => (
        <Route key={page} path={`site/${page}`} element={<LegalPage page={page} />} />
      ))}
      <Route path="kontakt" element={<ContactPage />} />
      <Route path="festeinrichtung" element={<ContactPage isForEvent />} />
      <Route path="*" element={<ContentPage />} />
    </Routes>
  );
}
