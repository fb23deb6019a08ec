import { bettingOf } from '#core/games/indian-poker/play/betting.ts'
import { seatsInPlay } from '#core/games/indian-poker/play/felt.ts'
import { isMatchOver, isMatchPlayed } from '#core/games/indian-poker/play/match.ts'
import { promptOf } from '#core/games/indian-poker/play/prompt.ts'
import { settle } from '#core/games/indian-poker/play/settle.ts'
import { wordWinners } from '#locales/games/indian-poker/wording.ts'
import type { PromptText } from '#renderer/ui/console/ConsoleFrame.vue'
import { t } from '#renderer/ui/words/words.ts'
import { mayRejoin } from './keying/match-moves.ts'
import { placeOf, type Round, type State } from './keying/state.ts'

export function promptText(state: State, round: Round): PromptText {
  return { ...instruction(state, round), aloud: () => callAloud(round) }
}

function callAloud({ felt }: Round): string {
  switch (promptOf(felt).kind) {
    case 'seats':
      return isMatchOver(felt) ? '' : t('aloud.antes')
    case 'action':
      return t(bettingOf(felt).matched[0] ? 'aloud.callOrFold' : 'aloud.betOrCheck', {
        amount: felt.rules.bet,
      })
    case 'card':
      return t('aloud.showdown')
    case 'result':
      return wordWinners(t, settle(felt))
  }
}

function instruction(state: State, round: Round): PromptText {
  if (state.choosingSeat) return { title: t('prompt.whichSeat'), hint: '' }
  const { felt } = round
  const place = placeOf(state, round)
  const { matched, alive } = bettingOf(felt)
  switch (place.kind) {
    case 'seats':
      if (isMatchOver(felt))
        return {
          title: t('indian.standings'),
          hint: t(felt.ended ? 'indian.ended' : isMatchPlayed(felt) ? 'indian.played' : 'indian.tooFew'),
        }
      if (state.joined && !round.players[state.joined] && mayRejoin(felt).length > 0)
        return {
          title: t(seatsInPlay(felt).length < 2 ? 'indian.seatThem' : 'indian.ready'),
          hint: t('indian.rejoinHint', { seat: state.joined }),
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
