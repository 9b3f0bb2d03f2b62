import { Buttons } from '../parts/Buttons';
import { CardList } from '../parts/Card';
import { entryHeading, Intro } from '../parts/Intro';
import { PriceList } from '../parts/PriceList';
import { ProductTile } from '../parts/ProductTile';
import { Section } from '../parts/Section';
import type { ShownButton, ShownCategory, ShownProduct } from '../schema/shown';
import type { SectionProps } from '../SectionList';
import styles from './SectionProducts.module.css';

export interface SectionProductsValue {
  title: string;
  text: string;
  products: ShownProduct[];
  categories: ShownCategory[];
  buttons: ShownButton[];
}

export function SectionProducts({ value }: SectionProps<SectionProductsValue>) {
  const { title, text, products, categories, buttons } = value;
  const heading = entryHeading(title);
  return (
    <Section>
      <Intro title={title} text={text} isCentered />
      {products.length > 0 && (
        <ul className={styles.tiles}>
          {products.map((product, index) => (
            <ProductTile key={index} product={product} as={heading} />
          ))}
        </ul>
      )}
      <CardList hasColumns>
        {categories.map((category, index) => (
          <PriceList key={index} category={category} as={heading} />
        ))}
      </CardList>
      <Buttons buttons={buttons} className={styles.buttons} />
    </Section>
  );
}
