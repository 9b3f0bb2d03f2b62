import type { Branding } from '../templates/artwork';
import { smallPicture } from './media';
import styles from './Slides.module.css';

/** The logo, or else the shop's name. A logo is made for a light ground, so it brings one. */
export function ShopMark({ branding: { shop } }: { branding: Branding }) {
  if (!shop.logo) return <p className={styles.shopName}>{shop.shopName}</p>;
  return <img className={styles.logo} src={smallPicture(shop.logo)} alt={shop.shopName} />;
}
