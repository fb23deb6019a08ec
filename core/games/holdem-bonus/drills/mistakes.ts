import type { MistakeOf } from '#core/drills/question.ts'
import { SLIPS } from '../play/slips.ts'
import type { Topic } from './question.ts'

export const MISTAKE_KINDS = [
  ...SLIPS,
  'hand-name',
  'five-cards',
  'outcome',
  'ante-call',
  'main-amount',
  'bonus-amount',
  'chips',
  'ruling',
  'stack-misread',
  'change',
] as const
export type MistakeKind = (typeof MISTAKE_KINDS)[number]

export type Mistake = MistakeOf<MistakeKind>

export const CURES: Readonly<Record<MistakeKind, Topic>> = {
  'ante-paid': { drill: 'settle', hard: 'ante-push' },
  'ante-taken': { drill: 'settle', hard: 'ante-push' },
  'ante-not-paid': { drill: 'settle', hard: 'close-flush' },
  'tie-taken': { drill: 'who-wins', hard: 'board-plays' },
  'tie-paid': { drill: 'who-wins', hard: 'board-plays' },
  'win-taken': { drill: 'who-wins', hard: 'kicker' },
  'win-pushed': { drill: 'who-wins', hard: 'kicker' },
  'loss-paid': { drill: 'who-wins', hard: 'counterfeit' },
  'loss-pushed': { drill: 'who-wins', hard: 'kicker' },
  'suited-as-offsuit': { drill: 'bonus', hard: 'bonus' },
  'offsuit-as-suited': { drill: 'bonus', hard: 'bonus' },
  'bonus-missed-on-loss': { drill: 'settle', hard: 'bonus-on-loss' },
  'bonus-missed': { drill: 'bonus', hard: 'bonus' },
  'bonus-not-taken': { drill: 'bonus', hard: 'plain' },
  'losing-bonus-paid': { drill: 'bonus', hard: 'plain' },
  'wrong-line': { drill: 'bonus', hard: 'bonus' },
  'hand-name': { drill: 'name-hand', hard: 'wheel' },
  'five-cards': { drill: 'name-hand', hard: 'three-pairs' },
  outcome: { drill: 'who-wins', hard: 'kicker' },
  'ante-call': { drill: 'settle', hard: 'ante-push' },
  'main-amount': { drill: 'settle', hard: 'awkward-stakes' },
  'bonus-amount': { drill: 'bonus', hard: 'bonus' },
  chips: { drill: 'cut', hard: 'plain' },
  ruling: { drill: 'ruling', hard: 'plain' },
  'stack-misread': { drill: 'stack', hard: 'plain' },
  change: { drill: 'change', hard: 'plain' },
}
