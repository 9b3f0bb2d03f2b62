import { Card } from '../kit/page/Card';
import styles from './Report.module.css';

interface SumTableProps {
  title: string;
  description?: string;
  headings: string[];
  /** Each begins with its name. */
  rows: string[][];
  total: string[];
}

/** A table of figures. On a phone each row becomes a list, whose cells repeat their headings. */
export function SumTable({ title, description, headings, rows, total }: SumTableProps) {
  const row = ([name, ...figures]: string[], key?: number) => (
    <tr key={key}>
      <th scope="row">{name}</th>
      {figures.map((figure, column) => (
        <td key={column} data-heading={headings[column + 1]}>
          {figure}
        </td>
      ))}
    </tr>
  );
  return (
    <Card title={title} description={description} isFlush>
      <table className={styles.table}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.map(row)}</tbody>
        <tfoot>{row(['Summe', ...total])}</tfoot>
      </table>
    </Card>
  );
}
