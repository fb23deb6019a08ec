import phe from 'phe'
import evaluateSeven from 'phe/lib/evaluator7.js'
import { Random } from '#core/base/random.ts'
import { DECK } from '#core/cards/card.ts'
import { keyOfCode, placeOfSeven } from '#core/cards/perfect-hash.ts'
import { DEFAULT_RULES } from '#core/games/holdem-bonus/play/rules.ts'
import { inTurn, report } from './measure.ts'

const HANDS = 200_000

function overHands(cards, rank) {
  // A loop of its own for each evaluator, so that neither is slowed by a call site that has seen the other.
  return new Function(
    'c',
    'rank',
    `return () => { let sum = 0; for (let i = 0; i < ${cards.length}; i += 7) sum ^= rank(c[i], c[i + 1], c[i + 2], c[i + 3], c[i + 4], c[i + 5], c[i + 6]); return sum } // ${rank.name}`,
  )(cards, rank)
}

export async function engine() {
  const random = new Random(1)
  const deck = DECK.map((card) => phe.cardCode(card[0], card[1]))
  // Each is given the same hands in its own numbers for cards. Ours are keys, made from the codes that both share.
  const codes = Int32Array.from(Array.from({ length: HANDS }, () => random.shuffled(deck).slice(0, 7)).flat())
  const [ours, theirs] = await inTurn(
    25,
    overHands(codes.map(keyOfCode), placeOfSeven),
    overHands(codes, evaluateSeven),
  )
  report('One seven-card evaluation, against `phe`', (ours * 1e6) / HANDS, (theirs * 1e6) / HANDS, 'ns', {
    atLeast: 10,
  })

  // Two copies of the module, for the same reason.
  const [mine, peer] = await Promise.all(
    ['ours', 'phe'].map((name) => import(`../../core/games/holdem-bonus/odds/decision.ts?${name}`)),
  )
  const spot = [['As', 'Kd'], ['Kh', '7c', '2d'], DEFAULT_RULES]
  const withPhe = {
    keyOfCode: (code) => code,
    rank: (a, b, c, d, e, f, g) => -evaluateSeven(a, b, c, d, e, f, g),
  }
  if (mine.decisionValue(...spot).bet !== peer.decisionValue(...spot, withPhe).bet)
    throw new Error('The evaluators disagree')
  const turn = await inTurn(
    15,
    () => mine.decisionValue(...spot),
    () => peer.decisionValue(...spot, withPhe),
  )
  report('An exact Turn decision, against `phe`', ...turn, 'ms', { atLeast: 5 })
}
