import { Link } from 'react-router-dom';
import { Image } from '../../shared/images/Image';
import { useShop } from '../../shared/shop/ShopContext';
import styles from './Brand.module.css';

/** A wide logo spells the shop's name; a squarish one is an emblem that needs it beside it. */
export function isWordmark(logo: { width: number; height: number } | null): boolean {
  return logo !== null && logo.width >= logo.height * 1.5;
}

/** The logo, or else the shop's name, as a link to the home page. */
export function Brand() {
  const { logo, shopName } = useShop().settings;
  const showsName = !isWordmark(logo);
  return (
    <Link to="/" className={styles.brand}>
      {logo && (
        <Image
          image={logo}
          alt={showsName ? '' : shopName}
          sizes={showsName ? '60px' : '240px'}
          fit="contain"
          className={styles.logo}
        />
      )}
      {showsName && <span className={styles.name}>{shopName}</span>}
    </Link>
  );
}
