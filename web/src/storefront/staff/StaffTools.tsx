import { useShop } from '../../shared/shop/ShopContext';
import { AdminPanel } from './AdminPanel';
import { StaffToolbar } from './StaffToolbar';

/** What signed-in staff see on the storefront. */
export function StaffTools() {
  const { me, settings } = useShop();
  return (
    <>
      {settings.enablePluginToolbar && <StaffToolbar />}
      {me?.roles.includes('ROLE_ADMIN') && (
        <AdminPanel displayName={me.displayName} version={settings.version} />
      )}
    </>
  );
}
