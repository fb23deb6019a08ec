import { replaceEqualDeep } from '@tanstack/vue-query'
import { defineStore } from 'pinia'
import { computed, markRaw, reactive, ref, shallowRef } from 'vue'
import { known } from '#core/base/invariant.ts'
import { type Refusal, refuse, unwrap } from '#core/base/refusal.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { type FeltOf, gameOf } from '#core/games/games.ts'
import { FIRST_TABLE } from '#core/table/tables.ts'
import type {
  CommandName,
  Input,
  Name,
  Output,
  QueryName,
  Reply,
  Request,
  TableView,
} from '#service/protocol.ts'
import { setLanguage } from '../words/words.ts'
import { host } from './host.ts'
import { useSupervisor } from './supervisor.ts'
import { createWrites, type Preview } from './writes.ts'

const FRAME_MS = 17
const CHOSEN = 'table'

/** The screens' one way to the service. A refusal is thrown as `Refused`. */
export const useService = defineStore('service', () => {
  const supervisor = useSupervisor()
  const view = shallowRef<TableView | null>(null)
  /** Why there is no table to show. */
  const trouble = shallowRef<Refusal | null>(null)
  /** The table that this window was turned to. Without one it shows the first, or the device's own. */
  let chosen = Number(globalThis.sessionStorage?.getItem(CHOSEN)) || undefined
  /** Counts the times that any table may have changed. */
  const floorNews = ref(0)
  /** Counts the ledgers opened and the tables turned to, so that the screens start afresh for each. */
  const ledgers = ref(0)
  /** Counts the times that the ledger's health or its backups may have changed. */
  const ledgerNews = ref(0)
  const progress = reactive(new Map<string, number>())
  const { saveState, isWriting, write } = createWrites()
  const unsent = new Map<CommandName, Request>()
  const table = computed(() => known(view.value, 'table'))
  /** The round in progress, folded once for every screen. */
  const felt = computed((before?: FeltOf) => markRaw(replaceEqualDeep(before, feltOf(table.value.round))))

  function show(next: TableView, anyway = false): void {
    if (next.id !== (chosen ?? next.post?.table ?? FIRST_TABLE)) return
    if (!anyway && view.value && next.revision <= view.value.revision) return
    // The parts that did not change keep their identity, so that Vue redraws only what differs.
    view.value = replaceEqualDeep(view.value, next)
    setLanguage(next.setup.language)
    document.documentElement.classList.toggle('four-colours', next.setup.fourColours)
  }

  function addressed<R extends Request>(request: R): R {
    const whole = { ...request, table: request.table ?? chosen, unlock: supervisor.key }
    // Vue's proxies cannot cross the bridge.
    return JSON.parse(JSON.stringify(whole)) as R
  }

  function take(reply: Reply): Reply {
    if (reply.table) show(reply.table)
    return reply
  }

  const send = (request: Request): Promise<Reply> => host.call(addressed(request)).then(take)

  async function query<N extends QueryName>(name: N, input: Input<N>, at?: number): Promise<Output<N>> {
    return unwrap(await send({ name, input, table: at })) as Output<N>
  }

  /** If the service wants a supervisor, asks for one, saying `why`, and tries again. */
  async function signed(deliver: () => Promise<Reply>, why?: Refusal): Promise<unknown> {
    const reply = await deliver()
    if (reply.ok || reply.refusal.code !== 'access.needed') return unwrap(reply)
    supervisor.forget()
    supervisor.why = why
    return (await supervisor.ask()) ? signed(deliver) : refuse('access.declined')
  }

  async function command<N extends CommandName>(
    name: N,
    input: Input<N>,
    { why, at, preview }: { why?: Refusal; at?: number; preview?: Preview } = {},
  ): Promise<Output<N>> {
    return (await signed(async () => {
      sendNotes()
      const request = { name, input, table: at, id: crypto.randomUUID(), revision: view.value?.revision }
      return take(await write(addressed(request), preview))
    }, why)) as Output<N>
  }

  /** A note that changes nothing on the screen, and that no key waits for. It goes once the screen is drawn, or ahead of the next command. */
  function keep<N extends CommandName>(name: N, input: Input<N>): void {
    unsent.set(name, { name, input, id: crypto.randomUUID() })
    requestAnimationFrame(() => setTimeout(sendNotes, FRAME_MS))
  }

  function sendNotes(): void {
    for (const request of unsent.values()) void send(request)
    unsent.clear()
  }

  /** Long work, whose progress appears in `progress` under `id`. */
  async function job<N extends Name>(name: N, input: Input<N>, id: string): Promise<Output<N>> {
    return (await signed(() => send({ name, input, id }))) as Output<N>
  }

  function lock(): void {
    if (supervisor.key) void send({ name: 'access.lock' })
    supervisor.forget()
  }

  function choose(id: number | undefined): void {
    chosen = id
    sessionStorage.setItem(CHOSEN, String(id))
  }

  async function turnTo(id: number): Promise<void> {
    sendNotes()
    const next = await query('table.view', null, id)
    choose(id)
    show(next, true)
    ledgers.value++
  }

  async function refresh(): Promise<void> {
    const reply = await send({ name: 'table.view' })
    if (!reply.ok && chosen && /^(school\.no-table|access\.other-table)/.test(reply.refusal.code)) {
      choose(undefined)
      return refresh()
    }
    trouble.value = reply.ok ? null : reply.refusal
    if (reply.ok) show(reply.value as TableView, true)
  }

  /** After a gap in the events. A reply that comes meanwhile is later than this answer. */
  async function catchUp(): Promise<void> {
    if (!view.value || trouble.value) return refresh()
    const before = view.value
    const reply = await send({ name: 'table.view' })
    if (reply.ok) show(reply.value as TableView, view.value === before)
  }

  /** The host's first table has events of its own. */
  function hearOfFloor(changed: readonly number[]): void {
    floorNews.value++
    const { id = FIRST_TABLE, post } = view.value ?? {}
    if (changed.includes(id) && (post ?? id !== FIRST_TABLE)) void catchUp()
  }

  setLanguage(null)
  host.listen((event) => {
    if (event.type === 'table') show(event.table)
    if (event.type === 'progress') progress.set(event.id, event.fraction)
    if (event.type === 'ledger-changed') void refresh().then(() => (supervisor.forget(), ledgers.value++))
    if (event.type === 'reconnected') void catchUp()
    if (event.type === 'floor') hearOfFloor(event.tables)
    else if (event.type !== 'table' && event.type !== 'progress') ledgerNews.value++
  })
  void refresh()

  return {
    ready: computed(() => view.value !== null && trouble.value === null),
    table,
    /** Undefined on the host. */
    role: computed(() => view.value?.post?.role),
    hasTables: computed(() => table.value.tables.length > 1),
    isSchool: computed(() => table.value.tables.length > 1 || table.value.paired),
    floorNews,
    turnTo,
    felt,
    begun: computed(() => gameOf(table.value.round.game).hasBegun(felt.value)),
    saveState,
    isWriting,
    trouble,
    query,
    command,
    keep,
    job,
    progress,
    ledgers,
    ledgerNews,
    refresh,
    lock,
  }
})
