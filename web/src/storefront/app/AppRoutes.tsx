import { Route, Routes } from 'react-router-dom';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { legalPages } from '../legal/legalLinks';

const StartPage = lazyComponent(() => import('../home/StartPage'), 'StartPage');
const LegalPage = lazyComponent(() => import('../legal/LegalPage'), 'LegalPage');
const ContentPage = lazyComponent(() => import('../content/ContentPage'), 'ContentPage');

export function AppRoutes() {
  return (
    <Routes>
      <Route index element={<StartPage />} />
      {legalPages.map((page) => (
        <Route key={page} path={`site/${page}`} element={<LegalPage page={page} />} />
      ))}
      <Route path="*" element={<ContentPage />} />
    </Routes>
  );
}
