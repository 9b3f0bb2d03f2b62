import { useLayoutEffect } from 'react';
import { setLink, setMeta } from '../../shared/shop/head';
import { useShop } from '../../shared/shop/ShopContext';
import { themeVariables } from '../../shared/styles/theme';

/** Dresses the document in the shop's colours, font and icon. */
export function Theme() {
  const { settings } = useShop();

  useLayoutEffect(() => {
    const variables = themeVariables(settings);
    for (const [name, value] of Object.entries(variables)) {
      document.documentElement.style.setProperty(name, value);
    }
    setMeta('theme-color', variables['--color-accent-deep']);
    setMeta('apple-mobile-web-app-title', settings.shopName);
    setLink('apple-touch-icon', '/icon/180.png');
    setLink('manifest', settings.enablePluginPWA ? '/manifest.webmanifest' : null);
  }, [settings]);

  return settings.fontUrl && <link rel="stylesheet" href={settings.fontUrl} />;
}
