// Lengths are in points, from the top left of the page as it is shown.

export type Matrix = readonly [number, number, number, number, number, number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Extent {
  left: number;
  right: number;
}

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
export const UNIT_SQUARE: Box = { left: 0, top: 0, right: 1, bottom: 1 };

export function matrixOf(values: ArrayLike<number>): Matrix {
  return [values[0] ?? 1, values[1] ?? 0, values[2] ?? 0, values[3] ?? 1, values[4] ?? 0, values[5] ?? 0];
}

/** Applies `inner` first. */
export function times(outer: Matrix, inner: Matrix): Matrix {
  return [
    outer[0] * inner[0] + outer[2] * inner[1],
    outer[1] * inner[0] + outer[3] * inner[1],
    outer[0] * inner[2] + outer[2] * inner[3],
    outer[1] * inner[2] + outer[3] * inner[3],
    outer[0] * inner[4] + outer[2] * inner[5] + outer[4],
    outer[1] * inner[4] + outer[3] * inner[5] + outer[5],
  ];
}

export function inverse([a, b, c, d, e, f]: Matrix): Matrix {
  const scale = a * d - b * c;
  return [d / scale, -b / scale, -c / scale, a / scale, (c * f - d * e) / scale, (b * e - a * f) / scale];
}

/** Turns the page so that text which runs at this angle, in degrees, runs from left to right. */
export function turning(angle: number): Matrix {
  if (angle === 0) return IDENTITY;
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return [cos, -sin, sin, cos, 0, 0];
}

export function mapped({ left, top, right, bottom }: Box, [a, b, c, d, e, f]: Matrix): Box {
  return {
    left: e + Math.min(a * left, a * right) + Math.min(c * top, c * bottom),
    right: e + Math.max(a * left, a * right) + Math.max(c * top, c * bottom),
    top: f + Math.min(b * left, b * right) + Math.min(d * top, d * bottom),
    bottom: f + Math.max(b * left, b * right) + Math.max(d * top, d * bottom),
  };
}

/** A PDF rectangle: two corners. */
export function boxOf(corners: ArrayLike<number>, matrix: Matrix): Box {
  return mapped(
    { left: corners[0] ?? 0, top: corners[1] ?? 0, right: corners[2] ?? 0, bottom: corners[3] ?? 0 },
    matrix,
  );
}

export function intersection(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function areaOf({ left, top, right, bottom }: Box): number {
  return Math.max(0, right - left) * Math.max(0, bottom - top);
}

export function holds(box: Box, x: number, y: number): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** Negative where they lie apart. */
export function overlap(a: Extent, b: Extent): number {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left);
}

export function middle({ left, right }: Extent): number {
  return (left + right) / 2;
}
