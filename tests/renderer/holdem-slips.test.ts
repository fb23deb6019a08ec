import { expect, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { Refused } from '#core/base/refusal.ts'
import { DEFAULT_SETTINGS, STAKES_PRESETS } from '#core/table/settings.ts'
import { marksOn } from '#renderer/games/holdem-bonus/keying/state/round.ts'
import { answerKey } from '#renderer/ui/desk/answer-key.ts'
import { Miskey } from '#renderer/ui/desk/input-queue.ts'
import { EVENING, eveningKeys, feltOfWritten } from '../support/evening.ts'
import { keysOf } from './support/desk.ts'
import { holdemTable } from './support/holdem.ts'

const KEYBOARD = [...'abcdefghijklmnopqrstuvwxyz0123456789.⏎␣⌫⎋⌦←→↑↓']
const PAD = [...'0123456789+*/.⏎⌫']

/** All that a payout rests on, spelt out here and not by the code that marks it. */
function contentsOf(felt) {
  const all = {}
  const note = (holder, cards) =>
    cards.forEach((card, index) => card && (all[`card ${holder} ${index}`] = card))
  note('board', felt.board)
  note('dealer', felt.dealer)
  for (const { seat, ante, bonus, decisions, cards, mucked } of Object.values(felt.seats)) {
    const made = decisions.flop === 'fold' ? { flop: 'fold' } : decisions
    for (const [what, value] of Object.entries({ ante, bonus, muck: mucked, ...made }))
      if (value) all[`${what} ${seat}`] = value
    note(seat, cards)
  }
  return all
}

const differing = (one, other) =>
  Object.keys({ ...one, ...other }).filter((subject) => one[subject] !== other[subject])

/** What the place that the screen was asking about may change. */
function isAskedFor(subject, at) {
  if (at.kind === 'card')
    return subject === `card ${at.holder} ${at.index}` || subject === `muck ${at.holder}`
  if (at.kind === 'circles') return new RegExp(`^(flop|turn|river) ${at.seat}$`).test(subject)
  if (at.kind === 'amount') return subject.endsWith(` ${at.seat}`)
  return at.kind === 'decision' && subject === `${at.street} ${at.seat}`
}

/** Keys a round to its end or its first refusal, and checks each key on the way. */
async function keyRound(index, marks, { way, order, pad }) {
  const table = holdemTable(
    [],
    { ...DEFAULT_SETTINGS, ...STAKES_PRESETS.yen, settling: { order, from: 1 } },
    way,
  )
  const { desk } = table
  desk.previous = EVENING[index - 1] ? feltOfWritten(EVENING[index - 1]) : null
  let confirmed = null
  desk.confirm = async () => void (confirmed = contentsOf(desk.felt))

  for (const [position, mark] of marks.entries()) {
    const [before, at, dealt] = [contentsOf(desk.felt), table.at(), desk.felt.dealt]
    const [key] = keysOf(mark, { onPad: pad, doubled: mark === '⏎' && marks[position - 1] === mark })
    desk.queue.notice.value = null
    const error = await answerKey(key, table.keying.read, []).catch((thrown) => thrown)
    const changed = differing(before, contentsOf(desk.felt))
    if (error) {
      if (!(error instanceof Miskey || error instanceof Refused)) throw error
      expect(changed, 'a refused key changes nothing').toEqual([])
      return 'refused'
    }
    if (confirmed)
      return differing(confirmed, contentsOf(feltOfWritten(EVENING[index]))).length > 0
        ? 'marked'
        : 'unchanged'

    const shown = marksOn(table.round())
    expect(
      changed.filter((subject) => !shown[subject]),
      'each change is marked',
    ).toEqual([])
    if (mark === '⌫') continue
    const forSeveral = at.kind === 'bets' || 'exf*/'.includes(mark) || (mark === '.' && at.holder === 'board')
    expect(
      changed.filter(
        (subject) =>
          !isAskedFor(subject, at) && !(forSeveral && !before[subject]) && !subject.startsWith('muck'),
      ),
      'a key answers what was asked',
    ).toEqual([])
    if (dealt && changed.some((subject) => before[subject])) {
      expect(at, 'an earlier fact changes only where it was picked').not.toBe(table.round().prompt)
      expect(desk.queue.notice.value?.tone, 'and the change is said and sounded').toBe('warning')
    }
  }
  // The prompt still asks for something, so the round cannot have been paid unseen.
  return 'unfinished'
}

test.each([
  { way: 'step-by-step', order: 'bonuses-first', pad: false },
  { way: 'step-by-step', order: 'seat-by-seat', pad: true },
  { way: 'at-showdown', order: 'seat-by-seat', pad: false },
  { way: 'at-showdown', order: 'bonuses-first', pad: true },
])(
  'a key that is dropped, doubled or put in changes no payout unseen: $way, $order, pad $pad',
  async (manner) => {
    const random = new Random(13)
    const ends = { unchanged: 0, refused: 0, marked: 0, unfinished: 0 }
    for (const index of EVENING.keys()) {
      const marks = [...eveningKeys(index, manner).join('')]
      expect(await keyRound(index, marks, manner)).toBe('unchanged')
      for (let turn = 0; turn < 12; turn++) {
        const at = random.below(marks.length)
        const instead = [[], [marks[at], marks[at]], [random.pick(manner.pad ? PAD : KEYBOARD), marks[at]]][
          turn % 3
        ]
        const slipped = marks.toSpliced(at, 1, ...instead)
        const end = await keyRound(index, slipped, manner).catch((error) => {
          error.message = `Round ${index + 1}, keys ${slipped.join('')}: ${error.message}`
          throw error
        })
        ends[end]++
      }
    }
    for (const count of Object.values(ends)) expect(count, JSON.stringify(ends)).toBeGreaterThan(0)
  },
)
