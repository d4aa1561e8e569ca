import { glyphBody } from "../icons";
import type { Adventure } from "./source";

/** Pixels to a square. */
export const GRID = 100;
export const ROCK = "#101216";

const MASONRY = "#565149";
const PROP = "#a79e8c";

const flagstones = (colour: string) =>
  `<path d="M0 0h200v200H0z" fill="${colour}"/>` +
  `<path d="M4 4h92v92H4zM104 104h92v42h-92z" fill="#fff" opacity=".03"/>` +
  `<path d="M104 4h42v92h-42zM4 104h92v92H4z" fill="#000" opacity=".07"/>` +
  `<path d="M0 0h200v200H0zM100 0v200M0 100h200M150 0v100M100 150h100" fill="none" stroke="#000" stroke-opacity=".25" stroke-width="3"/>`;

/** Each floor as a tile of two squares by two. */
const FLOORS = {
  stone: flagstones("#3a3833"),
  crypt: flagstones("#2c2f33"),
  steps: `<path d="M0 0h200v200H0z" fill="#35342f"/><path d="M44 0v200M94 0v200M144 0v200M194 0v200" stroke="#000" stroke-opacity=".35" stroke-width="12"/>`,
  water: `<path d="M0 0h200v200H0z" fill="#15302f"/><path d="M10 50q20-14 40 0t40 0M110 150q20-14 40 0t40 0" fill="none" stroke="#8fc7c0" stroke-opacity=".18" stroke-width="4"/>`,
  pit: `<path d="M0 0h200v200H0z" fill="#060708"/>`,
};

/** The map as a picture with no words on it, so that one serves both languages. */
export function mapSvg({ size, rooms, props }: Adventure["map"]): string {
  const [width, height] = size.map((squares) => squares * GRID);
  const shape = ({ at: [x, y], size: [across, down], round }: (typeof rooms)[number], paint: string) =>
    `<rect x="${x * GRID}" y="${y * GRID}" width="${across * GRID}" height="${down * GRID}" rx="${round ? (across * GRID) / 2 : 0}" ${paint}/>`;
  const patterns = Object.entries(FLOORS).map(
    ([id, tile]) =>
      `<pattern id="${id}" width="200" height="200" patternUnits="userSpaceOnUse">${tile}</pattern>`,
  );
  const furniture = props.flatMap(({ icon, size: squares, at }) =>
    at.map(
      ([x, y]) =>
        `<g opacity=".5" transform="translate(${x * GRID} ${y * GRID}) scale(${(squares * GRID) / 512})">${glyphBody(icon, PROP)}</g>`,
    ),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<defs>${patterns.join("")}</defs><rect width="100%" height="100%" fill="${ROCK}"/>`,
    // All walls go down before any floor, so rooms that touch are open to each other.
    ...rooms.map((room) => shape(room, `stroke="${MASONRY}" stroke-width="56" stroke-linejoin="round"`)),
    ...rooms.map((room) => shape(room, `fill="url(#${room.floor})"`)),
    ...furniture,
    "</svg>",
  ].join("\n");
}
