import { describe, expect, test } from 'vitest'
import { parseCards } from '#core/cards/notation.ts'
import { GAME_IDS, gameOf } from '#core/games/games.ts'
import { spellRules } from '#core/games/round-file.ts'
import { makeStep, parseStep } from '#core/round/step-text.ts'

const [card] = parseCards('Kh')

// What ledgers hold. No two values of a fact are alike, so that any change of order shows.
const STORED = {
  'holdem-bonus': {
    '["ante",3,2500]': { seat: 3, amount: 2500 },
    '["bonus",3,500]': { seat: 3, amount: 500 },
    '["sit-out",3]': { seat: 3 },
    '["deal"]': {},
    '["decide",3,"turn","bet"]': { seat: 3, street: 'turn', decision: 'bet' },
    '["card",3,1,"Kh"]': { holder: 3, index: 1, card },
    '["card",3,1,"Kh","camera"]': { card, by: 'camera' },
    '["muck",3,true]': { seat: 3, mucked: true },
    '["discard","Kh"]': { card },
    '["void-seat",3,"left"]': { seat: 3, reason: 'left' },
    '["reinstate-seat",3]': { seat: 3 },
    '["irregularity","other",[2,3],"Kh","river",700]': {
      ...{ kind: 'other', seats: [2, 3], card, street: 'river', amount: 700 },
    },
    '["irregularity","other",[2,3],"Kh","river",700,"turn"]': { street: 'river', during: 'turn' },
    '["void-round","misdeal"]': { reason: 'misdeal' },
    '["keying","at-showdown"]': { way: 'at-showdown' },
  },
  'indian-poker': {
    '["opening",1,2,3,4]': { match: 1, round: 2, lastButton: 3, sittings: 4 },
    '["stack",1,200,300,4]': { seat: 1, stack: 200, bought: 300, sitting: 4 },
    '["leaver",1,200,300,4,"Aoi"]': { seat: 1, stack: 200, bought: 300, sitting: 4, name: 'Aoi' },
    '["adjust",1,200,3,4,500]': { seat: 1, amount: 200, match: 3, sitting: 4, bought: 500 },
    '["join",1]': { seat: 1 },
    '["returned",1,2,3,4]': { seat: 1, sitting: 2, toSeat: 3, toSitting: 4 },
    '["rejoin",1,2,3,"Aoi"]': { seat: 1, from: 2, sitting: 3, name: 'Aoi' },
    '["end-match"]': {},
    '["top-up",1,200]': { seat: 1, amount: 200 },
    '["leave",1,"Aoi"]': { seat: 1, name: 'Aoi' },
    '["button",1]': { seat: 1 },
    '["new-match"]': {},
    '["deal"]': {},
    '["act",1,"bet"]': { seat: 1, action: 'bet' },
    '["change",1,"fold"]': { seat: 1, action: 'fold' },
    '["card",1,"Kh"]': { seat: 1, card },
    '["card",1,"Kh","camera"]': { card, by: 'camera' },
    '["irregularity","misdeal",1]': { kind: 'misdeal', seat: 1 },
    '["void-round","misdeal"]': { reason: 'misdeal' },
  },
}

describe.each(GAME_IDS)('%s', (id) => {
  const game = gameOf(id)
  const stored = Object.entries(STORED[id]).map(([values, fact]) => [
    `[${values}]`,
    { type: values.split('"')[1], ...fact },
  ])

  test.each(stored)('%s is stored and read as it always was', (text, fact) => {
    expect(parseStep(game, text)).toMatchObject([fact])
    // A later key may follow.
    expect(makeStep(game, parseStep(game, text))).toContain(text.slice(0, -2))
  })

  test('each key of each fact has a place in its layout, and each type is pinned here', () => {
    const shapes = game.factSchema.options.map(({ shape: { type, ...keys } }) => [
      type.value,
      Object.keys(keys),
    ])
    for (const [type, keys] of shapes) expect(game.factLayouts[type].toSorted(), type).toEqual(keys.sort())
    expect(new Set(stored.map(([, { type }]) => type))).toEqual(new Set(shapes.map(([type]) => type)))
  })

  test("a new rule's default leaves the spelling of the rules as it was", () => {
    const defaults = { newRule: false, ...game.parseRules({}) }
    const spelt = (rules) => JSON.stringify(spellRules(rules, game.firstRules, defaults))
    expect(spelt(defaults)).toBe(JSON.stringify(game.firstRules))
    expect(spelt({ ...defaults, newRule: true })).toBe(JSON.stringify({ ...game.firstRules, newRule: true }))
  })
})
