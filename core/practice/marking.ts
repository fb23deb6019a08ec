import { refuse } from '../base/refusal.ts'
import { type Answers, answersTo, asksAfter } from '../drills/answers.ts'
import type { Skill } from '../drills/skills.ts'
import type { Seat } from '../round/seat.ts'
import type { Due, Finding, Miscall, Procedure } from './procedure.ts'
import { settleDown } from './scene.ts'
import { asksOnStopping, judgeStop, rightStop, type Rulebook } from './stopping.ts'
import type { Act, Ask, Hint, Lapse, TimedAct } from './terms.ts'

/** One thing that the trainee did, right or wrong. */
export interface Mark extends Partial<Miscall> {
  /** Its place among the round's acts. */
  readonly act: number
  readonly skill: Skill
  readonly ms: number
  readonly seat?: Seat
  /** For an act out of order: what should have come first. */
  readonly wanted?: Hint
  /** For wrong calls. */
  readonly calls?: { readonly asks: readonly Ask[]; readonly said: Answers; readonly right: Answers }
  /** The staged fault that it caught or missed. */
  readonly finding?: Finding
}

export type Verdict = Omit<Mark, 'act' | 'ms'>

/** Puts a trainee's acts to a round, one by one, and marks them. A wrong one changes nothing on the table. */
export class Marker {
  readonly marks: Mark[] = []
  readonly #round: Procedure
  readonly #rulebook: Rulebook
  /** The last act was out of order. Only the first try is marked. */
  lapse: Verdict | null = null
  #acts = 0
  /** What is due has been got wrong already. Trying again costs nothing more, and earns nothing. */
  #slipped = false

  constructor(round: Procedure, rulebook: Rulebook) {
    this.#round = round
    this.#rulebook = rulebook
  }

  take({ ms, ...act }: TimedAct): void {
    const due = this.#round.due() ?? refuse('practice.round-over')
    this.lapse = null
    const verdicts =
      act.type === 'stop'
        ? this.#stop(act.answers)
        : answersDue(due, act)
          ? this.#goOn(act)
          : this.#slip(due, act)
    this.marks.push(...verdicts.map((verdict) => ({ ...verdict, act: this.#acts, ms })))
    this.#acts++
  }

  #stop(given: Answers): Verdict[] {
    const { scene, fault } = this.#round
    const asks = asksOnStopping(this.#rulebook, scene)
    const said = answersTo(asksAfter(asks, given), given)
    if (!fault) return [{ skill: 'rulings', mistake: 'false-alarm' }]
    const mistake = judgeStop(fault, said, scene)
    const wrong = mistake && { mistake, calls: { asks, said, right: rightStop(fault) } }
    return [{ skill: 'rulings', finding: this.#putRight(), ...wrong }]
  }

  #putRight(): Finding | undefined {
    if (!this.#round.fault) return undefined
    const { fault, where, ruling, voids, putRight } = this.#round.fault
    this.#round.fault = null
    this.#slipped = false
    putRight()
    return { fault, where, ruling, voids }
  }

  #goOn(act: Act): Verdict[] {
    const { fault } = this.#round
    if (!fault || (fault.keeps && act.type !== 'duty')) return this.#do(act)
    const missed: Verdict = { skill: 'rulings', mistake: 'fault-missed', finding: this.#putRight() }
    // After some rulings the table is no longer as the trainee took it to be.
    return fault.ruling === 'correct-bet' || fault.ruling === 'play-on'
      ? [missed, ...this.#do(act)]
      : [missed]
  }

  #do(act: Act): Verdict[] {
    const [due, { scene }, slipped] = [this.#round.due(), this.#round, this.#slipped]
    const seat = scene.inHand ?? undefined
    this.#slipped = false
    if (due?.type === 'calls' && act.type === 'calls') {
      const { skill, asks, right } = due
      const said = answersTo(asksAfter(asks, act.answers), act.answers)
      const miscall = due.judge(said)
      due.done()
      return [{ skill, seat, ...(miscall && { ...miscall, calls: { asks, said, right } }) }]
    }
    if (act.type === 'cards') {
      for (const card of act.cards) {
        const next = this.#round.due()
        if (next?.type === 'cards') next.done(card)
      }
      return []
    }
    if (due?.type === 'duty') {
      settleDown(scene)
      due.done()
    } else if (due?.type === 'seat' && act.type === 'seat') due.done(act.seat)
    return slipped ? [] : [{ skill: 'procedure' }]
  }

  #slip(due: Due, act: Act): Verdict[] {
    const wanted = hintOf(due)
    if (!wanted || (act.type !== 'duty' && act.type !== 'seat')) refuse('stale')
    const isHarmless = due.type === 'seat' && act.type === 'duty' && act.duty === due.harmless
    const mistake = (isHarmless ? undefined : lapseOf(wanted, act)) ?? refuse('practice.nothing-there')
    // The players wait while such a fault stands, so the trainee's one mistake is to have missed it.
    if (this.#round.fault?.keeps === false)
      return [{ skill: 'rulings', mistake: 'fault-missed', finding: this.#putRight() }]
    const isFirst = !this.#slipped
    this.#slipped = true
    this.lapse = { skill: 'procedure', mistake, wanted }
    return isFirst ? [this.lapse] : []
  }
}

function answersDue(due: Due, act: Act): boolean {
  if (due.type === 'duty') return act.type === 'duty' && act.duty === due.duty
  if (due.type === 'seat') return act.type === 'seat' && due.hints.some(({ seat }) => seat === act.seat)
  return due.type === 'cards' ? act.type === 'cards' && act.cards.length <= due.count : act.type === 'calls'
}

/** Null where the screen is asking for something anyway. */
export function hintOf(due: Due): Hint | null {
  return due.type === 'duty' ? { to: due.duty } : due.type === 'seat' ? (due.hints[0] ?? null) : null
}

/** By what was due, and then what was done instead. */
const LAPSES: Partial<Record<Hint['to'], Partial<Record<Hint['to'] | 'seat', Lapse>>>> = {
  close: { deal: 'bets-open' },
  ask: { burn: 'too-early', turn: 'too-early', open: 'too-early' },
  'take-fold': { burn: 'fold-left', turn: 'fold-left', open: 'fold-left', sweep: 'fold-left' },
  burn: { turn: 'no-burn' },
  turn: { burn: 'burnt-twice' },
  open: { seat: 'out-of-order' },
  settle: { seat: 'settling-order', sweep: 'swept-early' },
  'give-turn': { seat: 'wrong-turn', open: 'too-early' },
}

/** Undefined for a look at a seat that does no harm. */
function lapseOf({ to }: Hint, act: Extract<Act, { type: 'duty' | 'seat' }>): Lapse | undefined {
  return act.type === 'seat' ? LAPSES[to]?.seat : (LAPSES[to]?.[act.duty] ?? 'out-of-order')
}
