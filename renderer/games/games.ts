import { defineAsyncComponent as later } from 'vue'
import type { Card } from '#core/cards/card.ts'
import type { Question } from '#core/games/drills.ts'
import type { FeltOf, GameId, RulesOf } from '#core/games/games.ts'
import type { BySeat, Seat } from '#core/round/seat.ts'
import type { Stakes } from '#core/round/stakes.ts'
import type { Settings } from '#core/table/settings.ts'
import type { Desk } from '../ui/desk/desk.ts'
import type { KeyGroup } from '../ui/desk/key-card.ts'
import HoldemConsole from './holdem-bonus/console/HoldemConsole.vue'
import { HOLDEM_KEYS } from './holdem-bonus/keying/key-card.ts'
import HoldemVoid from './holdem-bonus/rulings/HoldemVoid.vue'
import HoldemRuling from './holdem-bonus/rulings/RulingDialog.vue'
import IndianConsole from './indian-poker/IndianConsole.vue'
import IndianRulesForm from './indian-poker/IndianRulesForm.vue'
import IndianRuling from './indian-poker/IndianRuling.vue'
import { INDIAN_KEYS } from './indian-poker/keying/key-card.ts'

/** A component that declares these props. */
type Taking<Props> = new () => { $props: Props }

/** The parts of the screens that differ by game. */
export interface GameScreens<G extends GameId> {
  readonly console: Taking<{ desk: Desk<G> }>
  readonly keys: readonly KeyGroup[]
  /** The dialog for something that went wrong during a round. */
  readonly ruling: Taking<{ desk: Desk<G> }>
  /** The dialog for voiding a round at the table, where the game has more to ask than why. */
  readonly void?: Taking<{ desk: Desk<G> }>
  /** A correction's dialog for what is found after the payout, where the game has rulings for that. */
  readonly rulingAfterPayout?: Taking<{ desk: Desk<G> }>
  /** Those rulings, for the rules page. */
  readonly rulesAfterPayout?: Taking<object>
  /** A felt as the dealer saw it, for replays, or while `viewing` as the player in `seat` did. */
  readonly picture: Taking<{
    felt: FeltOf<G>
    final: FeltOf<G>
    byCamera: readonly Card[]
    settings: Settings
    players: BySeat<string>
    seat: Seat | null
    viewing: boolean
  }>
  /** Beside a replay: how well the players chose. */
  readonly review?: Taking<{ round: number }>
  readonly rulesForm: Taking<{ modelValue: RulesOf<G> }>
  /** Under the settings: where these rules and stakes do not go together. */
  readonly warnings?: Taking<{ stakes: Stakes; rules: RulesOf<G> }>
  /** The Verify screen's form for one hand, which keeps its drafts under the heading `drafts`. */
  readonly verifier: Taking<{ drafts: string; rules: RulesOf<G>; from?: FeltOf<G> }>
  /** What a drill's question is about, with cards of this `size`. */
  readonly scene: Taking<{ question: Extract<Question, { game: G }>; size: number }>
  /** What a beginner may look up while answering. */
  readonly payTable?: Taking<{ rules: RulesOf<G> }>
  /** Beside the rules: how best to play. */
  readonly strategy?: Taking<{ rules: RulesOf<G> }>
}

// What the table needs is in the first bundle, and the rest loads when it is first shown.
const SCREENS: { readonly [G in GameId]: GameScreens<G> } = {
  'holdem-bonus': {
    console: HoldemConsole,
    keys: HOLDEM_KEYS,
    ruling: HoldemRuling,
    void: HoldemVoid,
    picture: later(() => import('./holdem-bonus/felt/HoldemPicture.vue')),
    rulesForm: later(() => import('./holdem-bonus/rules/HoldemRulesForm.vue')),
    verifier: later(() => import('./holdem-bonus/verify/HoldemVerifier.vue')),
    review: later(() => import('./holdem-bonus/odds/DecisionReview.vue')),
    rulingAfterPayout: later(() => import('./holdem-bonus/rulings/AfterPayoutDialog.vue')),
    rulesAfterPayout: later(() => import('./holdem-bonus/rules/AfterPayoutRules.vue')),
    warnings: later(() => import('./holdem-bonus/rules/UnpayableWarnings.vue')),
    scene: later(() => import('./holdem-bonus/drills/HoldemScene.vue')),
    payTable: later(() => import('./holdem-bonus/drills/PayTableCrib.vue')),
    strategy: later(() => import('./holdem-bonus/odds/StartingChart.vue')),
  },
  'indian-poker': {
    console: IndianConsole,
    keys: INDIAN_KEYS,
    ruling: IndianRuling,
    picture: later(() => import('./indian-poker/IndianPicture.vue')),
    rulesForm: IndianRulesForm,
    verifier: later(() => import('./indian-poker/IndianVerifier.vue')),
    scene: later(() => import('./indian-poker/IndianScene.vue')),
  },
}

/** The tabs that games add to the Verify screen. */
export const VERIFY_PAGES = [
  { path: 'sheet', title: 'verify.sheet', component: () => import('./holdem-bonus/verify/SheetPage.vue') },
  { path: 'form', title: 'form.tab', component: () => import('./holdem-bonus/verify/FormPage.vue') },
] as const

export function screensOf<G extends GameId>(game: G): GameScreens<G> {
  return SCREENS[game]
}
