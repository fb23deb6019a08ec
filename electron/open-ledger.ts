import { attempt, type Result } from '#core/base/refusal.ts'
import type { Reply, ServiceEvent, TableView } from '#service/protocol.ts'
import type { Service } from '#service/service.ts'
import { logFile } from '#service/system/log.ts'
import { BUILT } from '#service/system/paths.ts'
import { openService } from '#web/open-service.ts'

/** The service behind the window. The menu can swap it for another ledger's, and listeners carry over. */
export class OpenLedger {
  #path: string
  #service: Service
  readonly #listeners = new Set<(event: ServiceEvent) => void>()

  readonly #listen: string | undefined

  /** `listen` is the address to share on, if not every one. */
  constructor(path: string, listen?: string) {
    this.#listen = listen
    this.#service = this.#serve(path)
    this.#path = path
  }

  get path(): string {
    return this.#path
  }

  get dealingOnDevices(): number[] {
    return this.#service.dealingOnDevices
  }

  call(request: unknown): Promise<Reply> {
    return this.#service.call(request)
  }

  listen(listener: (event: ServiceEvent) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Shows `watcher` the table now and after each change. It is null while the ledger is damaged. */
  watch(watcher: (table: TableView | null) => void): void {
    const look = async (): Promise<void> => {
      const reply = await this.call({ name: 'table.view' })
      watcher(reply.ok ? (reply.value as TableView) : null)
    }
    void look()
    this.listen((event) => {
      if (event.type === 'table') watcher(event.table)
      if (event.type === 'ledger-changed') void look()
    })
  }

  /** The present ledger stays open if the other is refused. */
  async switchTo(path: string): Promise<Result<unknown>> {
    if (path === this.#path) return { ok: true, value: null }
    const opened = attempt(() => this.#serve(path))
    if (!opened.ok) return opened
    const previous = this.#service
    this.#service = opened.value
    this.#path = path
    this.#tell({ type: 'ledger-changed' })
    await previous.close()
    return opened
  }

  close(): Promise<void> {
    return this.#service.close()
  }

  #serve(path: string): Service {
    const service = openService(path, { screens: BUILT.screens, listen: this.#listen })
    service.sharing.resume().catch((error: unknown) => logFile.error(error))
    service.listen((event) => service === this.#service && this.#tell(event))
    logFile.info(`Opened ${path}`)
    return service
  }

  #tell(event: ServiceEvent): void {
    for (const listener of this.#listeners) listener(event)
  }
}
