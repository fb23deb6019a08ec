import type { Activity } from '#core/books/activity.ts'
import { type FactOf, GAME_IDS, type GameId } from '#core/games/games.ts'
import type { Money } from '#core/money/money.ts'
import { wordingOf } from '../games/games.ts'
import { isKey, type Translate } from '../phrases/catalogue.ts'
import { wordNet } from '../wording/money.ts'
import { wordCode } from '../wording/text.ts'

export function wordMispay(
  t: Translate,
  mispay: {
    seat: number
    bet: string
    due: Money
    paid: Money
    madeGood: boolean
    restatedBy?: number | null
  },
): string {
  const { seat, bet, due, paid, madeGood } = mispay
  const values = { seat, bet: wordCode(t, 'bet', bet), due: wordNet(t, due), paid: wordNet(t, paid) }
  if (due === paid) return t(mispay.restatedBy ? 'mispay.cancelled' : 'mispay.withdrawn', values)
  return t(madeGood ? 'activity.mispay-made-good' : 'activity.mispay', values)
}

/** Names a setting by its path, such as `limits.ante.max`. */
export function wordSetting(t: Translate, path: string): string {
  const parts = path.split('.')
  const keys = [`setting.${parts.slice(-2).join('.')}`, `setting.${parts.at(-1)}`, `line.${parts.at(-1)}`]
  const key = keys.find(isKey)
  return key ? t(key) : path
}

export function wordActivity(t: Translate, { kind, details }: Activity): string {
  const { setting, from = '', to = '', game, fact, bet, movement, player } = details
  const worded = { ...details }
  if (setting) {
    const value = (text: string | number): string =>
      setting === 'tableName'
        ? String(text)
        : String(text).replace(/[A-Za-z][\w-]*/g, (code) => wordCode(t, 'value', code))
    Object.assign(worded, {
      setting: [
        ...GAME_IDS.filter((id) => String(setting).includes(id)).map((id) => t(`game.${id}`)),
        wordSetting(t, String(setting)),
      ].join(' · '),
      from: value(from) || '–',
      to: value(to) || '–',
    })
  }
  if (fact) worded.fact = wordingOf(game as GameId).fact(t, JSON.parse(String(fact)) as FactOf)
  if (bet)
    return wordMispay(t, { ...details, madeGood: kind === 'mispay-made-good' } as Parameters<
      typeof wordMispay
    >[1])
  if (details.stake) worded.stake = wordCode(t, 'bet', details.stake)
  if (details.role) worded.role = wordCode(t, 'role', details.role)
  if (details.leave) worded.leave = wordCode(t, 'leave', details.leave)
  if (movement) worded.movement = [wordCode(t, 'movement', movement), player].filter(Boolean).join(' · ')
  return t(`activity.${kind}`, worded)
}
