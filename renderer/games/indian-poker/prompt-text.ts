import { bettingOf } from '#core/games/indian-poker/betting.ts'
import { seatsInPlay } from '#core/games/indian-poker/felt.ts'
import { isMatchPlayed, standingsOf } from '#core/games/indian-poker/match.ts'
import { settle } from '#core/games/indian-poker/settle.ts'
import { wordWinners } from '#locales/games/indian-poker/wording.ts'
import { t } from '#renderer/ui/words/words.ts'
import { placeOf, type Round, type State } from './keying/state.ts'

export function promptText(
  state: State,
  round: Round,
): {
  title: string
  hint: string
} {
  if (state.choosingSeat) return { title: t('prompt.whichSeat'), hint: '' }
  const { felt } = round
  const place = placeOf(state, round)
  const { matched, alive } = bettingOf(felt)
  switch (place.kind) {
    case 'seats':
      if (standingsOf(felt))
        return {
          title: t('indian.standings'),
          hint: t(isMatchPlayed(felt) ? 'indian.played' : 'indian.tooFew'),
        }
      return seatsInPlay(felt).length < 2
        ? { title: t('indian.seatThem'), hint: t('indian.seatHint') }
        : { title: t('indian.ready'), hint: t('indian.readyHint') }
    case 'top-up':
      return {
        title: t('prompt.amount', { seat: place.seat, bet: t('indian.topUp') }),
        hint: t('indian.topUpHint'),
      }
    case 'action':
      if (!matched[0])
        return { title: t('prompt.betOrCheck', { seat: place.seat }), hint: t('indian.noBetYet') }
      return {
        title: t('indian.callOrFold', { seat: place.seat }),
        hint: t('indian.facing', { seat: matched[0], amount: felt.rules.bet }),
      }
    case 'card':
      return {
        title: t('indian.card', { seat: place.seat }),
        hint: t(state.rank ? 'hint.suit' : alive.includes(place.seat) ? 'hint.card' : 'indian.optionalCard'),
      }
    case 'result':
      return { title: wordWinners(t, settle(felt)), hint: felt.voided ? '' : t('indian.resultHint') }
  }
}
