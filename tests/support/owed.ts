// Who owes what, written from the rules of the game alone. It shares no code with core.
import phe from 'phe'

const LINES = { AKs: 25, AQs: 20, AJs: 20, AK: 15, AQ: 5, AJ: 5, KK: 10, QQ: 10, JJ: 10, AA: 30 }
/** phe's weakest flush and weakest straight: a lower value is a better hand. */
const QUALIFIES = { flush: 1599, straight: 1609 }

function bonusOdds([one, other], dealer) {
  const ranks = other[0] === 'A' ? other[0] + one[0] : one[0] + other[0]
  if (ranks === 'AA' && dealer.every((card) => card[0] === 'A')) return 1000
  return LINES[ranks + (one[1] === other[1] ? 's' : '')] ?? (one[0] === other[0] ? 3 : -1)
}

/** A seat's net, in hundredths. */
export function owedTo(seat, { rules, board, dealer, voided }) {
  if (voided || seat.voided) return 0
  const folded = seat.flop === 'fold'
  const bonusLost = seat.mucked || (folded && rules.bonusOnFold === 'lost')
  const bonus = seat.bonus * (bonusLost ? -1 : bonusOdds(seat.cards, dealer))
  if (folded) return bonus - seat.ante
  const raised = seat.ante * (2 + Number(seat.turn === 'bet') + Number(seat.river === 'bet'))
  const [own, house] = [seat.cards, dealer].map((hole) => phe.evaluateCards([...hole, ...board]))
  if (seat.mucked || own > house) return bonus - raised - seat.ante
  if (own === house) return bonus + 0
  return bonus + raised + (own <= QUALIFIES[rules.anteQualifier] ? seat.ante : 0)
}
