import type { Result } from '#core/base/refusal.ts'
import type { InputOf, OutputOf } from './calls/handler.ts'
import type { Request } from './calls/request.ts'
import type { HANDLERS } from './handlers.ts'
import type { RoundView, TableView } from './table/view.ts'

export type { Request, RoundView, TableView }

type Handlers = typeof HANDLERS

export type Name = keyof Handlers
export type CommandName = { [N in Name]: Handlers[N]['kind'] extends 'command' ? N : never }[Name]
export type QueryName = Exclude<Name, CommandName>
export type Signatures = {
  [N in keyof Handlers]: { input: InputOf<Handlers[N]>; output: OutputOf<Handlers[N]> }
}
export type Input<N extends Name> = Signatures[N]['input']
export type Output<N extends Name> = Signatures[N]['output']

/** A command's reply also brings the table as it now stands. */
export type Reply<T = unknown> = Result<T> & { readonly table?: TableView }

export type ServiceEvent =
  | { readonly type: 'table'; readonly table: TableView }
  /** These tables have changed, in a school of several or with paired devices. It comes at most twice a second. */
  | { readonly type: 'floor'; readonly tables: readonly number[] }
  /** This device has been revoked. */
  | { readonly type: 'unpaired' }
  | { readonly type: 'progress'; readonly id: string; readonly fraction: number }
  /** Another ledger is open now, or none can be. */
  | { readonly type: 'ledger-changed' }
  /** What `ledger.about` says may have changed. */
  | { readonly type: 'ledger-health' }
  /** Events may have been missed. */
  | { readonly type: 'reconnected' }

/** What a host gives the screens: IPC on the desktop, HTTP in a browser. */
export interface Host {
  call(request: Request): Promise<Reply>
  listen(listener: (event: ServiceEvent) => void): void
  /** Sends a command whose reply can wait. */
  readonly post?: (command: Command) => Posted
  /** Prints the page to a PDF. A browser has only its own print dialog. */
  readonly savePdf?: (name: string) => Promise<Result<null>>
  /** Asks for a folder on the host. In a browser its path is typed. */
  readonly pickFolder?: () => Promise<string | undefined>
}

export type Command = Request & { readonly id: string }

export interface Posted {
  /** Stops the page until the save is over. */
  readonly isSaved: () => boolean
  /** The reply does not come until it is asked for, once. */
  readonly collect: () => Promise<Reply>
}

/** What the desktop's preload gives the page. Replies and events cross as JSON, which is far quicker to copy than objects. */
export interface Bridge extends Pick<Host, 'savePdf' | 'pickFolder'> {
  call(request: Request): Promise<string>
  listen(listener: (event: string) => void): void
  post(command: Command): void
  collect(id: string): Promise<string>
  /** Stops the page until its calls so far are carried out, and gives the id of the last one posted that was saved. */
  lastSaved(): string | null
}

/** A port cannot cross the bridge, so the page posts it to itself under this name. It is sent the id of each posted command that is saved. */
export type ReceiptsPort = 'receipts'
