interface Shape {
  letter: string;
  column: number;
  row: number;
  columns: number;
  rows: number;
}

const CELL = 12;

/** Heading, text, button, image and card. Lines are thinner than their cell; areas fill it. */
const looks: Record<string, { fill: string; thickness?: number }> = {
  h: { fill: '#343a40', thickness: 5 },
  t: { fill: '#adb5bd', thickness: 3 },
  b: { fill: '#4c8427', thickness: 7 },
  i: { fill: '#c5dfb2' },
  c: { fill: '#e4e7ea' },
};

/** Joins equal letters side by side, and equal areas below each other. */
function shapesOf(sketch: string[]): Shape[] {
  const shapes: Shape[] = [];
  for (const [row, line] of sketch.entries()) {
    for (const { 0: run, 1: letter = '', index: column } of line.matchAll(/(\w)\1*/g)) {
      const above = shapes.find(
        (shape) =>
          shape.letter === letter &&
          shape.column === column &&
          shape.columns === run.length &&
          shape.row + shape.rows === row,
      );
      if (above && !looks[letter]?.thickness) above.rows += 1;
      else shapes.push({ letter, column, row, columns: run.length, rows: 1 });
    }
  }
  return shapes;
}

/** The wireframe of a section, drawn from the five rows of eight letters in its definition. */
export function SectionSketch({ sketch, className }: { sketch: string[]; className?: string }) {
  return (
    <svg viewBox="-8 -8 112 76" className={className} aria-hidden>
      {shapesOf(sketch).map(({ letter, column, row, columns, rows }) => {
        const height = looks[letter]?.thickness ?? rows * CELL - 2;
        return (
          <rect
            key={`${row}-${column}`}
            x={column * CELL}
            y={row * CELL + (rows * CELL - height) / 2}
            width={columns * CELL}
            height={height}
            rx={2}
            fill={looks[letter]?.fill}
          />
        );
      })}
    </svg>
  );
}
