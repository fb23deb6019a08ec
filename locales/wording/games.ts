import { motionsInOrder } from '#core/holdem-bonus/paying.ts'
import { settle } from '#core/holdem-bonus/settle.ts'
import type { Sheet as HoldemSheet } from '#core/holdem-bonus/sheet.ts'
import { known } from '#core/invariant.ts'
import { showSigned } from '#core/money/format.ts'
import type { Fact, GameId } from '#core/round/game.ts'
import type { Translate } from '../catalogue.ts'
import { wordHand } from './cards.ts'
import { wordMotion, wordWhy } from './holdem-bonus.ts'
import { labelled } from './text.ts'
import { wordHoldemFact, wordHoldemRules } from './holdem-facts.ts'
import type { Fact as HoldemFact } from '#core/holdem-bonus/facts.ts'
import type { Rules as HoldemRules } from '#core/holdem-bonus/rules.ts'
import { wordIndianFact, wordIndianResult, wordIndianRules } from './indian-poker.ts'
import type { Seat } from '#core/table/seat.ts'

/** What each game has to say for itself, so that history and the command line need not know it. */
export interface GameWording<Rules = unknown, F extends Fact = Fact, Sheet = unknown> {
  /** Given a `viewer`, it leaves out what the player in that seat could not see. */
  fact(t: Translate, fact: F, viewer?: Seat | null): string
  /** Each rule's name and value. */
  rules(t: Translate, rules: Rules): [string, string][]
  /** A finished round's result, a line for each thing that the dealer does. */
  result(t: Translate, sheet: Sheet): string[]
}

const holdemBonus: GameWording<HoldemRules, HoldemFact, HoldemSheet> = {
  fact: wordHoldemFact,
  rules: wordHoldemRules,
  result(t, sheet) {
    const { seats, dealerHand, houseNet } = settle(sheet)
    const motions = motionsInOrder(seats, { order: 'seat-by-seat', from: 1 }).map((motion) => {
      const seat = known(seats.find((each) => each.seat === motion.seat))
      const label = `${t('common.seat', { seat: motion.seat })} ${t(`part.${motion.part}`)}`
      return `${labelled(t, label, wordMotion(t, motion, 'chips'))} — ${wordWhy(t, seat, motion.part, sheet.rules)}`
    })
    const dealer = dealerHand ? [labelled(t, t('common.dealer'), wordHand(t, dealerHand))] : []
    return [...dealer, ...motions, labelled(t, t('common.house'), showSigned(houseNet))]
  },
}

export const GAME_WORDING: Readonly<Record<GameId, GameWording>> = {
  'holdem-bonus': holdemBonus,
  'indian-poker': { fact: wordIndianFact, rules: wordIndianRules, result: wordIndianResult },
}
