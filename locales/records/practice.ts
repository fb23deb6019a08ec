import { type Answers, asksAfter, keyOf } from '#core/drills/answers.ts'
import { feltOf, type WithSteps } from '#core/games/felt-of.ts'
import { showAmount } from '#core/money/format.ts'
import type { Verdict } from '#core/practice/marking.ts'
import type { Finding } from '#core/practice/procedure.ts'
import type { Remark } from '#core/practice/scene.ts'
import type { Act, Ask, Hint } from '#core/practice/terms.ts'
import type { PracticePlan } from '#core/school/practice-plan.ts'
import { wordingOf } from '../games/games.ts'
import type { Translate } from '../phrases/catalogue.ts'
import { showCards } from '../wording/cards.ts'
import { capitalise, labelled, listed, sentences } from '../wording/text.ts'
import { wordCall } from './review.ts'
import { wordMistakeKind } from './training.ts'

export function wordPlan(
  t: Translate,
  { game, realCards, seats, level, length, unit }: Omit<PracticePlan, 'seed'>,
): string {
  return [
    t(`game.${game}`),
    ...(realCards ? [t('practice.realCards')] : []),
    seats === 1 ? t('practice.oneSeat') : t('practice.seatCount', { count: seats }),
    t('practice.levelOf', { level }),
    t(`practice.length.${unit}`, { length }),
  ].join(' · ')
}

export function wordHint(t: Translate, hint: Hint): string {
  return t(`cue.${hint.to}`, 'seat' in hint ? { seat: hint.seat } : {})
}

export function wordRemark(t: Translate, remark: Remark): string {
  if (remark.kind === 'claims') return t('remark.claims', { hand: t(`hand.${remark.hand}`) })
  return t(`remark.${remark.kind}`, 'amount' in remark ? { amount: showAmount(remark.amount) } : {})
}

export function wordPracticeAsk(t: Translate, { name, seat }: Ask): string {
  return seat ? labelled(t, t('common.seat', { seat }), t(`ask.${name}`)) : capitalise(t(`ask.${name}`))
}

function wordFinding(t: Translate, { fault, where, ruling, voids }: Finding): string {
  const remedy = t(`remedy.${ruling}`)
  return t('practice.finding', {
    where: where === 'dealer' ? t('common.dealer') : t('common.seat', { seat: where }),
    fault: t(`fault.${fault}`),
    ruling: ruling === 'void-seats' ? labelled(t, remedy, listed(t, voids)) : remedy,
  })
}

function wordCalls(t: Translate, asks: readonly Ask[], answers: Answers): string {
  const made = asksAfter(asks, answers).filter((ask) => answers[keyOf(ask)])
  const wordOne = (ask: Ask): string =>
    ask.input === 'chips'
      ? labelled(
          t,
          ask.name === 'share' ? t('common.seat', { seat: ask.seat ?? 0 }) : capitalise(t(`ask.${ask.name}`)),
          wordCall(t, ask, answers),
        )
      : wordCall(t, ask, answers)
  return made.map(wordOne).join(' · ')
}

export function wordAct(t: Translate, act: Act, asks: readonly Ask[]): string {
  if (act.type === 'duty') return t(`duty.${act.duty}`)
  if (act.type === 'seat') return t('practice.turnedTo', { seat: act.seat })
  if (act.type === 'cards') return showCards(act.cards)
  return act.type === 'stop' ? t('practice.stop') : wordCalls(t, asks, act.answers)
}

/** Empty for a plain right one. In a test there is no mistake to name, and no round to explain it by. */
export function wordMark(t: Translate, mark: Verdict, round: WithSteps | null): string {
  const { mistake, skill, seat, wanted, finding, calls, overpaid, underpaid } = mark
  const name = mistake ? t('why.plain', { comparison: wordMistakeKind(t, mistake) }) : ''
  if (finding) return sentences(t, [name, wordFinding(t, finding)])
  if (wanted) return sentences(t, [name || t('practice.notYet'), wordHint(t, wanted)])
  if (!mistake) return ''
  const [only, other] = calls?.asks ?? []
  const isPlain = calls && only && !other && only.input !== 'chips'
  const said =
    isPlain &&
    t('practice.said', { said: wordCall(t, only, calls.said), right: wordCall(t, only, calls.right) })
  const text = sentences(t, [
    name,
    overpaid ? t('verify.over', { amount: showAmount(overpaid) }) : '',
    underpaid ? t('verify.under', { amount: showAmount(underpaid) }) : '',
    skill === 'hands' || !said
      ? round
        ? wordingOf(round.game).reason(t, feltOf(round), skill, seat)
        : ''
      : said,
  ])
  return seat ? labelled(t, t('common.seat', { seat }), text) : text
}
