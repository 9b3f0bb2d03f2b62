import type { CSSProperties } from 'react';
import { allergenNames } from '../format/allergens';
import { basePriceText, unitPriceText } from '../item/itemTexts';
import type { Branding } from '../templates/artwork';
import { classNames } from '../ui/classNames';
import { FitText } from './FitText';
import { smallPicture } from './media';
import styles from './MenuBoard.module.css';
import { pageOf, type Slide, type Turn } from './playlist';
import { ShopMark } from './ShopMark';

const MOST_CARDS = 4;
const MOST_LINES_IN_ONE_COLUMN = 6;
/** A name with more letters takes room from its description. */
const LONG_NAME = 32;

interface MenuBoardProps {
  turn: Turn;
  category: NonNullable<Slide['category']>;
  branding: Branding;
  isPortrait: boolean;
}

/** The same on every page of a board, so that nothing jumps when it turns. */
function layoutOf({ turn, category: { products }, isPortrait }: MenuBoardProps) {
  const count = Math.ceil(products.length / turn.pageCount);
  if (turn.slide.isCompact) {
    return {
      kind: 'lines',
      count,
      columns: isPortrait || count <= MOST_LINES_IN_ONE_COLUMN ? 1 : 2,
    };
  }
  if (isPortrait) return { kind: 'rows', count, columns: 1 };
  if (count > MOST_CARDS) return { kind: 'rows', count, columns: 2 };
  const hasPictures = products.every(({ images }) => images.length > 0);
  return hasPictures
    ? { kind: 'cards', count, columns: count }
    : { kind: 'rows', count, columns: 1 };
}

/** One page of a category, with the prices and allergens that the shop shows. */
export function MenuBoard(props: MenuBoardProps) {
  const { turn, category, branding } = props;
  const { title, text, isCompact } = turn.slide;
  const products = pageOf(category.products, turn);
  const { kind, count, columns } = layoutOf(props);
  const grid = { '--columns': columns, '--rows': Math.ceil(count / columns) } as CSSProperties;
  const letters = [...new Set(products.flatMap(({ allergens }) => allergens ?? []))].sort();
  const legend = letters.map((letter) =>
    `${letter} ${allergenNames[letter]}`.replace(/ /g, '\u00a0'),
  );

  return (
    <div className={styles.board}>
      <div className={styles.head}>
        <div className={styles.heading}>
          <FitText as="h1" className={styles.title}>
            {title || category.name}
          </FitText>
          {category.description && (
            <FitText className={styles.subtitle}>{category.description}</FitText>
          )}
        </div>
        <ShopMark branding={branding} />
      </div>
      <ul className={classNames(styles.products, styles[kind])} style={grid}>
        {products.map((product) => (
          <Product key={product.id} product={product} branding={branding} isCompact={isCompact} />
        ))}
      </ul>
      <div className={styles.foot}>
        <div className={styles.notes}>
          {text && <FitText className={styles.note}>{text}</FitText>}
          {legend.length > 0 && (
            <FitText className={styles.legend}>{legend.join('\u2003')}</FitText>
          )}
        </div>
        {turn.pageCount > 1 && (
          <p className={styles.page}>
            {turn.page + 1} / {turn.pageCount}
          </p>
        )}
      </div>
    </div>
  );
}

interface ProductProps {
  product: MenuBoardProps['category']['products'][number];
  branding: Branding;
  isCompact: boolean;
}

function Product(props: ProductProps) {
  const { product, branding, isCompact } = props;
  const { name, description, allergens, images, isAvailable } = product;
  const picture = !isCompact && images[0];
  const { currency } = branding.shop;
  const obstacle = product.isSoldOut ? 'Ausverkauft' : 'Nicht verfügbar';
  const price = isAvailable ? unitPriceText(product, currency) : obstacle;
  const [figure, unit] = price.split(' / ');
  const isFigure = isAvailable && product.price !== null;
  const basePrice = isFigure && basePriceText(product, currency);
  return (
    <li
      className={classNames(
        styles.product,
        !isAvailable && styles.unavailable,
        name.length > LONG_NAME && styles.long,
      )}
    >
      {picture && <img className={styles.picture} src={smallPicture(picture)} alt="" />}
      <div className={styles.words}>
        <FitText as="h2" className={styles.name}>
          {name}
        </FitText>
        {description && !isCompact && <p className={styles.description}>{description}</p>}
      </div>
      <div className={styles.facts}>
        <p className={isFigure ? styles.price : styles.remark}>
          {figure}
          {unit && <small> / {unit}</small>}
          {basePrice && <span className={styles.basePrice}>{basePrice}</span>}
        </p>
        {allergens && allergens.length > 0 && (
          <FitText className={styles.allergens}>{allergens.join(' ')}</FitText>
        )}
      </div>
    </li>
  );
}
