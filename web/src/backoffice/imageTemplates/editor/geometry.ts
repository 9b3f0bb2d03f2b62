export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** The sides that a handle pulls: -1 for left or top, 1 for right or bottom, 0 for neither. */
export type Grip = readonly [horizontal: number, vertical: number];

/** Where edges and centres snap to, and from how far. */
export interface Magnets {
  x: number[];
  y: number[];
  reach: number;
}

/** A box, and the lines that it has snapped to. */
export interface Placement {
  box: Box;
  guides: Partial<Point>;
}

const SMALLEST_SIDE = 8;

const linesOf = (start: number, length: number) => [start, start + length / 2, start + length];

export function magnetsOf(boxes: readonly Box[], reach: number): Magnets {
  return {
    x: boxes.flatMap(({ x, width }) => linesOf(x, width)),
    y: boxes.flatMap(({ y, height }) => linesOf(y, height)),
    reach,
  };
}

/** The shortest shift that puts one of `lines` on a target. */
function snap(lines: number[], targets: number[], reach: number) {
  const [nearest] = targets
    .flatMap((guide) => lines.map((line) => ({ guide, shift: guide - line })))
    .filter(({ shift }) => Math.abs(shift) <= reach)
    .sort((a, b) => Math.abs(a.shift) - Math.abs(b.shift));
  return nearest ?? { guide: undefined, shift: 0 };
}

function rounded({ x, y, width, height }: Box): Box {
  const { round } = Math;
  return { x: round(x), y: round(y), width: round(width), height: round(height) };
}

export function move(box: Box, by: Point, magnets: Magnets): Placement {
  const [x, y] = [box.x + by.x, box.y + by.y];
  const across = snap(linesOf(x, box.width), magnets.x, magnets.reach);
  const down = snap(linesOf(y, box.height), magnets.y, magnets.reach);
  return {
    box: rounded({ ...box, x: x + across.shift, y: y + down.shift }),
    guides: { x: across.guide, y: down.guide },
  };
}

function turn({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** Pulls sides of a box while the opposite ones stay where they are, however it is turned. */
export function resize(
  box: Box & { rotation: number },
  [horizontal, vertical]: Grip,
  by: Point,
  { magnets, keepsRatio }: { magnets: Magnets; keepsRatio: boolean },
): Placement {
  const pull = turn(by, -box.rotation);
  const isProportional = keepsRatio && horizontal !== 0 && vertical !== 0;
  const canSnap = box.rotation === 0 && !isProportional;
  const edge = (side: number, start: number, length: number) =>
    side !== 0 && canSnap ? [side > 0 ? start + length : start] : [];
  const across = snap(edge(horizontal, box.x + pull.x, box.width), magnets.x, magnets.reach);
  const down = snap(edge(vertical, box.y + pull.y, box.height), magnets.y, magnets.reach);

  const pulled = (length: number, change: number) =>
    change === 0 ? length : Math.max(length + change, SMALLEST_SIDE);
  const width = pulled(box.width, horizontal * (pull.x + across.shift));
  const height = isProportional
    ? Math.max((width * box.height) / box.width, 1)
    : pulled(box.height, vertical * (pull.y + down.shift));

  const growth = { x: width - box.width, y: height - box.height };
  const drift = turn(
    { x: (horizontal * growth.x) / 2, y: (vertical * growth.y) / 2 },
    box.rotation,
  );
  const [x, y] = [box.x + drift.x - growth.x / 2, box.y + drift.y - growth.y / 2];
  return { box: rounded({ x, y, width, height }), guides: { x: across.guide, y: down.guide } };
}
