import type { Refusal } from '#core/base/refusal.ts'
import type { Fact, Step } from '#core/round/entries.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Key as PhraseKey, Translate } from '#locales/phrases/catalogue.ts'
import type { Key } from '../keys/key.ts'

/** The types of one game's console. */
export interface Terms {
  /** What the console holds that is not in the round: a pick, half a card, the place in paying. */
  readonly state: object
  readonly round: object
  readonly fact: Fact
}

/** What a key or a tap does, as a plain function. It changes nothing: `useKeying` carries out what it returns. */
export type Move<T extends Terms> = (state: T['state'], round: T['round']) => Outcome<T>

/** A way past a refusal, offered beside it. */
export interface Offer<T extends Terms> {
  readonly label: PhraseKey
  readonly move: Move<T>
  /** Enter takes it too, since a number pad has no O. */
  readonly byEnter?: boolean
}

export type Text = (t: Translate) => string

/** Carried out in this order, as far as the first refusal. */
export interface Outcome<T extends Terms> {
  /** The console's own refusal. */
  readonly miskey?: { readonly text: Text; readonly offer?: Offer<T> }
  readonly state?: T['state']
  readonly enter?: Step<T['fact']>
  /** Enters it with a supervisor's signature. */
  readonly approved?: boolean
  /** What to offer if entering is refused with that code. */
  readonly offers?: { readonly [Code in Refusal['code']]?: Offer<T> }
  readonly caution?: Text
  /** A caution that is sounded too. */
  readonly warning?: Text
  /** Opens the dialog that names this seat's player. */
  readonly name?: Seat
  /** Ends the round. */
  readonly confirm?: boolean
  /** Each is made against the round as the one before left it. */
  readonly next?: readonly Move<T>[]
  /** Applied last, even after a refusal: what was typed stays on the screen until it is saved or refused. */
  readonly spent?: Partial<T['state']>
}

export interface Keyboard<T extends Terms> {
  /** The state once the round has changed, here or in another window. The same object if it still fits. */
  readonly follow: (state: T['state'], round: T['round']) => T['state']
  /** What to tell the dealer after an entry that changed an earlier fact. */
  readonly remark: (round: T['round']) => Text | undefined
  /** What a key means at the current prompt, if anything. */
  readonly read: (state: T['state'], round: T['round'], key: Key) => Move<T> | undefined
}
