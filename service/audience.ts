import { FIRST_TABLE } from '#core/table/tables.ts'
import type { Ledger } from '#db/ledger.ts'
import { type Device, isPaired } from '#db/pairings.ts'
import type { ServiceEvent, TableView } from './protocol.ts'
import { viewOn } from './table/view-on-device.ts'
import { tableView } from './table/view.ts'

export type Listener = (event: ServiceEvent) => void

const FLOOR_MS = 500

/** Who is listening, and what each may hear. Without a device, a listener is one of the host's own. */
export class Audience {
  readonly #listeners = new Map<Listener, Device | undefined>()
  /** The tables that the floor has yet to be told of. */
  readonly #changed = new Set<number>()
  #floorTimer: NodeJS.Timeout | undefined

  add(listener: Listener, device?: Device): () => void {
    this.#listeners.set(listener, device)
    return () => this.#listeners.delete(listener)
  }

  tell(event: ServiceEvent, to: (device: Device | undefined) => boolean = (device) => !device): void {
    for (const [listener, device] of this.#listeners) if (to(device)) listener(event)
  }

  /** A table's view goes to its own devices, and the first's to the host. `known` is one that has been read already. */
  showTables(ledger: Ledger, tables: readonly number[], known: TableView): void {
    const views = new Map([[known.id, known]])
    for (const [listener, device] of this.#listeners) {
      const table = device ? device.table : FIRST_TABLE
      if (table === null || !tables.includes(table)) continue
      const view = views.get(table) ?? tableView(ledger.at(table))
      views.set(table, view)
      listener({ type: 'table', table: viewOn(device, ledger, view) })
    }
    if (known.tables.length > 1 || known.paired) this.#tellFloor(tables)
  }

  dismissUnpaired(ledger: Ledger): void {
    for (const [listener, device] of this.#listeners) {
      if (!device || isPaired(ledger, device.id)) continue
      this.#listeners.delete(listener)
      listener({ type: 'unpaired' })
    }
  }

  close(): void {
    clearTimeout(this.#floorTimer)
  }

  #tellFloor(tables: readonly number[]): void {
    for (const table of tables) this.#changed.add(table)
    if (this.#changed.size === 0) return
    this.#floorTimer ??= setTimeout(() => {
      const event = { type: 'floor', tables: [...this.#changed] } as const
      this.#changed.clear()
      this.#floorTimer = undefined
      this.tell(event, (device) => !device || device.role === 'pit')
    }, FLOOR_MS).unref()
  }
}
