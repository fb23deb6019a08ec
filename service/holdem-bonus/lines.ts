import type { Cell, Line } from '#core/games/holdem-bonus/payout-sheet/cells.ts'

/** Enough for a sheet's words, names and hands. */
const TEXTS_REMEMBERED = 10_000

/** Gathers a tab's rows as they are read, in little memory: no empty cell is kept, and what repeats is kept once. */
export class Lines {
  readonly all: Line[] = []
  readonly #texts = new Map<string, string>()
  readonly #shapes = new Map<string, number[]>()
  #cells: Cell[] = []
  #places: number[] = []

  put(place: number, cell: Cell): void {
    if (cell === '') return
    this.#cells.push(typeof cell === 'string' ? this.#kept(cell) : cell)
    this.#places.push(place)
  }

  endRow(row: number, width?: number): void {
    if (this.#cells.length === 0) return
    const shape = this.#places.join()
    const places = this.#shapes.get(shape) ?? this.#places
    this.#shapes.set(shape, places)
    // A copy has none of the spare room that `push` leaves.
    this.all.push({ row, cells: [...this.#cells], places, width })
    this.#cells = []
    this.#places = []
  }

  #kept(text: string): string {
    const kept = this.#texts.get(text)
    if (kept === undefined && this.#texts.size < TEXTS_REMEMBERED) this.#texts.set(text, text)
    return kept ?? text
  }
}
