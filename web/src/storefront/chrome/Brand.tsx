import { Link } from 'react-router-dom';
import { Image } from '../../shared/images/Image';
import { useShop } from '../../shared/shop/ShopContext';
import styles from './Brand.module.css';

/** The logo, or else the shop's name, as a link to the home page. */
export function Brand() {
  const { logo, shopName } = useShop().settings;
  // A squarish logo is an emblem, too small at this height to carry a name of its own.
  const showsName = !logo || logo.width < logo.height * 1.5;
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
