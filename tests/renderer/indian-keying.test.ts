import { expect, test } from 'vitest'
import { computed, nextTick } from 'vue'
import { units } from '#core/money/money.ts'
import { KEYBOARD } from '#renderer/games/indian-poker/keying/keys.ts'
import { placeOf, startOn } from '#renderer/games/indian-poker/keying/state.ts'
import { useKeying } from '#renderer/ui/desk/keying.ts'
import { act, card, join } from '../support/indian.ts'
import { deskFor, refusalOf, typist } from './support/desk.ts'

const SEATED = [join(1), join(2), join(3)]
const DEALT = [...SEATED, { type: 'deal' }]

function tableAfter(facts) {
  const desk = deskFor('indian-poker', facts)
  const round = computed(() => ({ felt: desk.felt, steps: desk.steps, players: desk.players }))
  const keying = useKeying(desk, KEYBOARD, round, startOn(desk.felt))
  return {
    desk,
    press: typist(keying, desk),
    state: () => keying.state.value,
    at: () => placeOf(keying.state.value, round.value),
    entered: () => desk.steps.slice(facts.length).flat(),
  }
}

test('the dealer seats three players and keys a round, with C for a check and for a call', async () => {
  const table = tableAfter([])
  await table.press('123 ⏎ c b f c ah ks')
  expect(table.entered()).toEqual([
    ...DEALT,
    act(1, 'check'),
    act(2, 'bet'),
    act(3, 'fold'),
    act(1, 'call'),
    card(1, 'Ah'),
    card(2, 'Ks'),
  ])
  expect(table.at()).toEqual({ kind: 'result' })
})

test('the dealer does not deal by a double Enter', async () => {
  await expect(tableAfter(SEATED).press('⏎', { doubled: true })).rejects.toThrow('means nothing')
})

test('the dealer gives a seat the button, and keeps the top-up that was typed for it', async () => {
  const table = tableAfter(SEATED)
  await table.press('2 5 b')
  expect(table.entered()).toEqual([
    { type: 'top-up', seat: 2, amount: units(5) },
    { type: 'button', seat: 2 },
  ])
})

test('the dealer lets a player leave under their name', async () => {
  const table = tableAfter(SEATED)
  table.desk.players = { 2: 'Ren' }
  await table.press('2x')
  expect(table.entered()).toEqual([{ type: 'leave', seat: 2, name: 'Ren' }])
})

test('the dealer cannot open a card while the betting goes on', async () => {
  expect(await refusalOf(tableAfter(DEALT).press('2'))).toMatchObject({
    refusal: { code: 'bad-action.too-early' },
  })
})

test('the dealer moves a card that was keyed on the wrong seat', async () => {
  const table = tableAfter(DEALT)
  const { remedy } = await refusalOf(table.press('b c c ah ah'))
  await remedy.run()
  expect(table.entered().slice(-2)).toEqual([card(1, null), card(2, 'Ah')])
  expect(table.at()).toEqual({ kind: 'card', seat: 1 })
})

test('the dealer turns a fold that was keyed by mistake into a call', async () => {
  const table = tableAfter(DEALT)
  await table.press('b c f ␣3 f')
  expect(table.entered().at(-1)).toEqual({ type: 'change', seat: 3, action: 'call' })
})

test('an F at the prompt for a card changes no answer', async () => {
  const table = tableAfter(DEALT)
  await table.press('c b f c')
  await expect(table.press('f')).rejects.toThrow('means nothing')
  expect(table.entered().at(-1)).toEqual(act(1, 'call'))
})

test('an answer after a stray Space is refused aloud, and can be keyed again', async () => {
  const table = tableAfter(DEALT)
  await expect(table.press('b ␣ c')).rejects.toThrow('picks no seat')
  await table.press('c')
  expect(table.entered()).toEqual([act(1, 'bet'), act(2, 'call')])
})

test('the dealer swaps two cards that were keyed the wrong way round, and is told of both', async () => {
  const table = tableAfter(DEALT)
  const { remedy } = await refusalOf(table.press('b c f ah ks 1 ks'))
  await remedy.run()
  expect([1, 2].map((seat) => table.desk.felt.seats[seat].card)).toEqual(['Ks', 'Ah'])
  expect(table.desk.queue.notice.value.text()).toMatch(/A♥.*K♠.*K♠.*A♥/)
})

test('the dealer loses a half-keyed top-up when another window deals', async () => {
  const table = tableAfter(SEATED)
  await table.press('2 5')
  await table.desk.enter([{ type: 'deal' }])
  await nextTick()
  expect(table.state()).toMatchObject({ picked: null, typed: '' })
})

test('the dealer ends a match before starting another, and clears the table in one step', async () => {
  const table = tableAfter([])
  table.desk.steps = [[{ type: 'opening', match: 1, round: 4, lastButton: null, sittings: 0 }]]
  await table.press('12')
  for (const key of 'rl') await expect(table.press(key)).rejects.toThrow('means nothing')
  table.desk.players = { 2: 'Ren' }
  await table.press('e l')
  expect(table.desk.steps.slice(-2)).toEqual([
    [{ type: 'end-match' }],
    [{ type: 'leave', seat: 1, name: null }, { type: 'leave', seat: 2, name: 'Ren' }, { type: 'new-match' }],
  ])
})
