import path from 'node:path'
import { expect, test } from 'vitest'
import { casesIn, jsonLines, tableside } from '../support/cli.ts'

// Real photographs, which may be measured on but are not ours to keep.
const PHOTOS = process.env.TABLESIDE_PHOTOS

/** Close-ups are labelled by rank alone. */
function score({ board, hands, ranks }, cards) {
  const left = ranks ? ranks.split(' ') : [board, ...hands].join(' ').split(' ')
  const all = left.length
  const sure = cards.filter((each) => each.sure).map(({ card }) => (ranks ? card[0] : card))
  const wrong = sure.filter((card) => !left.includes(card) || !left.splice(left.indexOf(card), 1))
  return { all, right: sure.length - wrong.length, wrong }
}

test.runIf(PHOTOS).each(['table', 'hand'])(
  'of the cards in %s photos, 95% are sure, and at most 1 in 200 of those wrong',
  { tags: ['long'] },
  (kind) => {
    const labels = casesIn(path.join(PHOTOS, 'labels.jsonl')).filter(({ file }) => file.startsWith(kind))
    const { status, stdout } = tableside([
      'read',
      '--json',
      ...labels.map(({ file }) => path.join(PHOTOS, file)),
    ])
    expect([status, jsonLines(stdout).length]).toEqual([0, labels.length])
    const scores = jsonLines(stdout).map(({ cards }, at) => score(labels[at], cards))
    const [all, right] = ['all', 'right'].map((key) => scores.reduce((sum, each) => sum + each[key], 0))
    const wrong = scores.flatMap((each, at) => each.wrong.map((card) => `${labels[at].file} ${card}`))
    console.log(`${kind}: ${right} of ${all} sure and right, ${wrong.length} sure and wrong`)
    expect(wrong.length, wrong.join()).toBeLessThanOrEqual((right + wrong.length) / 200)
    expect(all).toBeGreaterThan(0)
    expect(right).toBeGreaterThanOrEqual(0.95 * all)
  },
)
