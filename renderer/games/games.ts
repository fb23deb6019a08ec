import { type Component, defineAsyncComponent as later } from 'vue'
import type { GameId } from '#core/games/games.ts'
import type { KeyGroup } from '../ui/desk/key-card.ts'
import HoldemConsole from './holdem-bonus/console/HoldemConsole.vue'
import HoldemRuling from './holdem-bonus/console/RulingDialog.vue'
import { HOLDEM_KEYS } from './holdem-bonus/keying/key-card.ts'
import IndianConsole from './indian-poker/IndianConsole.vue'
import IndianRulesForm from './indian-poker/IndianRulesForm.vue'
import IndianRuling from './indian-poker/IndianRuling.vue'
import { INDIAN_KEYS } from './indian-poker/keys.ts'

/** The parts of the screens that differ by game. */
export interface GameScreens {
  /** Keys a round on the provided desk. */
  readonly console: Component
  readonly keys: readonly KeyGroup[]
  /** A felt as the dealer saw it, for replays. */
  readonly picture: Component
  readonly rulesForm: Component
  /** Beside a replay: how well the players chose. */
  readonly review?: Component
  /** The Verify screen's form for one hand. */
  readonly verifier: Component
  /** The dialog for something that went wrong during a round. */
  readonly ruling: Component
  /** The dialog with which a correction voids single seats, where the game allows that. */
  readonly seatVoid?: Component
}

export const GAME_SCREENS: Readonly<Record<GameId, GameScreens>> = {
  'holdem-bonus': {
    console: HoldemConsole,
    keys: HOLDEM_KEYS,
    picture: later(() => import('./holdem-bonus/felt/HoldemPicture.vue')),
    rulesForm: later(() => import('./holdem-bonus/rules/HoldemRulesForm.vue')),
    verifier: later(() => import('./holdem-bonus/verify/HoldemVerifier.vue')),
    review: later(() => import('./holdem-bonus/odds/DecisionReview.vue')),
    ruling: HoldemRuling,
    seatVoid: later(() => import('./holdem-bonus/console/SeatVoidDialog.vue')),
  },
  'indian-poker': {
    console: IndianConsole,
    keys: INDIAN_KEYS,
    picture: later(() => import('./indian-poker/IndianPicture.vue')),
    rulesForm: IndianRulesForm,
    verifier: later(() => import('./indian-poker/IndianVerifier.vue')),
    ruling: IndianRuling,
  },
}
