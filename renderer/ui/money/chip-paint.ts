import type { Chip } from '#core/money/chips.ts'

const PAINT: Readonly<Record<Chip['colour'], [face: string, spots: string]>> = {
  white: ['#f3f1e8', '#27313a'],
  pink: ['#f2a3c0', '#43101f'],
  red: ['#bf2630', '#fff'],
  blue: ['#2560b8', '#fff'],
  green: ['#177a41', '#fff'],
  black: ['#1a1c1e', '#fff'],
  purple: ['#7140ad', '#fff'],
  orange: ['#f29430', '#2e1700'],
  yellow: ['#f2d544', '#2e2600'],
  grey: ['#666e75', '#fff'],
}

/** A style that sets `--face` and `--spots`. */
export function paintOf(colour: Chip['colour']): string {
  const [face, spots] = PAINT[colour]
  return `--face: ${face}; --spots: ${spots};`
}
