import type { Data } from "../../shared/objects";

interface Point {
  x: number;
  y: number;
}

/** A square grid with equidistant diagonals (types: common/grid/square). */
export class Grid {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;
  constructor(source: Data) {
    Object.assign(this, source);
  }
  get sizeX() {
    return this.size;
  }
  get sizeY() {
    return this.size;
  }
  get isGridless() {
    return this.type === 0;
  }
  get isSquare() {
    return this.type === 1;
  }
  getOffset({ x, y }: Point) {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }
  measurePath(points: Point[]) {
    const cells = points.map((point) => this.getOffset(point));
    const spaces = cells.reduce((sum, { i, j }, index) => {
      const last = cells[index - 1] ?? { i, j };
      return sum + Math.max(Math.abs(i - last.i), Math.abs(j - last.j));
    }, 0);
    return { spaces, distance: spaces * this.distance };
  }
}
