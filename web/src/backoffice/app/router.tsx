import { Suspense } from 'react';
import { createHashRouter } from 'react-router-dom';
import { Crashed, Forbidden, NotFound, PageSkeleton } from '../kit/page/PageStates';
import { useStaff } from '../session/staff';
import { routes } from './registry';
import { Shell } from './Shell';

function Screen({ route }: { route: (typeof routes)[number] }) {
  if (!useStaff().can(route.roles)) return <Forbidden />;
  return (
    <Suspense fallback={<PageSkeleton />}>
      <route.component />
    </Suspense>
  );
}

export function createRouter() {
  const screens = routes.map((route) => ({
    path: route.path,
    element: <Screen key={route.path} route={route} />,
    errorElement: <Crashed />,
  }));
  return createHashRouter([
    {
      element: <Shell />,
      errorElement: <Crashed />,
      children: [...screens, { path: '*', element: <NotFound /> }],
    },
  ]);
}
