import { expect, test } from 'vitest'
import { DEFAULT_RULES } from '#core/games/holdem-bonus/play/rules.ts'
import { unpayablePayouts } from '#core/games/holdem-bonus/play/unpayable.ts'
import { DEFAULT_SETTINGS, STAKES_PRESETS } from '#core/table/settings.ts'
import { UNLOCK_MS } from '#service/calls/unlocks.ts'
import { HANDLERS } from '#service/handlers.ts'
import { tableside } from '../support/cli.ts'
import { ante, cards, FLUSH_ROUND, irregularity } from '../support/holdem.ts'
import { openTable } from '../support/table.ts'

async function protectedTable() {
  const table = openTable()
  await table.unlock()
  await table.run('supervisor.set', { name: 'Sato', pin: '4711' })
  return table
}

const EXAM = { name: 'A', minutes: 1, passMark: 1, level: 1, topics: { bonus: 1 } }

const SUPERVISED = [
  ['table.enter-approved', [ante(1, 5000)]],
  ['table.confirm-approved', null],
  ['round.correct', { round: 1, version: 1, steps: [cards(1, '5c')], reason: 'misread' }],
  ['round.mispay', { round: 1, seat: 1, bet: 'ante', paid: 0, madeGood: true }],
  ['round.reassign', { first: 1, last: 1, dealer: 'Ren' }],
  ['settings.save', { seen: DEFAULT_SETTINGS, settings: { ...DEFAULT_SETTINGS, tableName: 'A' } }],
  ['settings.preset', 'yen'],
  ['answer.excuse', { id: 1, reason: 'misread' }],
  [
    'test.start',
    { name: 'Ren', plan: { kind: 'table', length: 1, minutes: 1, passMark: 1, level: 1, seed: 1 } },
  ],
  ['test.mark-procedure', { dealing: 2, bets: 2, announcing: 2, order: 2, chips: 2 }],
  ['settings.agree', { game: 'indian-poker', rules: { ante: 2 } }],
  ['shift.move-chips', { kind: 'fill', amount: 100, player: null }],
  ['shift.move-chips', { kind: 'credit', amount: 100, player: null }],
  ['shift.reverse-movement', 1],
  ['shift.count-opening', []],
  ['supervisor.set', { name: 'Eve', pin: '0000' }],
  ['supervisor.remove', 'Sato'],
  ['people.rename', { name: 'Mika', to: 'Mikako' }],
  ['people.merge', { name: 'Mika', into: 'Ren' }],
  ['people.separate', 'Mika'],
  ['test.allow', 'dealer'],
  ['class.set-standard', {}],
  ['ledger.import', crypto.randomUUID()],
  ['ledger.restore', { file: crypto.randomUUID() }],
  ['ledger.accept-loss', null],
  ['ledger.second-folder', null],
  ['ledger.start-new', null],
  ['school.add-table', ''],
  ['school.rename-table', 'A'],
  ['school.retire-table', true],
  ['devices.share', true],
  ['devices.invite', { role: 'pit' }],
  ['devices.revoke', 'a'],
  ['exam.save', { was: null, plan: EXAM }],
  ['exam.allow', { exam: 1, name: 'Ren' }],
  ['exam.forget', 'A'],
  ['card.comment', { name: 'Ren', from: 0, until: 1, text: 'Good' }],
  ['exam.set', { plan: EXAM, names: ['Ren'] }],
  ['exam.extra-time', { exam: 1, name: 'Ren', minutes: 1 }],
  ['exam.close', 1],
  ['exam.questions', 1],
]

test('every supervisor command is refused without an unlock, and writes nothing', async () => {
  const marked = Object.keys(HANDLERS).filter((name) => HANDLERS[name].supervised)
  expect(SUPERVISED.map(([name]) => name)).toEqual(expect.arrayContaining(marked))

  const table = await protectedTable()
  await table.play(FLUSH_ROUND)
  await table.unlock('Sato', '4711')
  await table.run('shift.count-opening', [])
  await table.run('shift.move-chips', { kind: 'fill', amount: 100, player: null })
  await table.run('access.lock')
  const before = table.rows('SELECT * FROM chain')
  for (const [name, input] of SUPERVISED) expect(await table.refusal(name, input), name).toBe('access.needed')
  expect(table.rows('SELECT * FROM chain')).toEqual(before)
})

test('a name is enough until there is a supervisor, and no longer', async () => {
  const table = await protectedTable()
  expect(await table.refusal('supervisor.remove', 'Sato')).toBe('access.needed')
  expect((await table.unlock('Anyone')).refusal.code).toBe('access.unknown')
  expect(JSON.stringify(table.rows('SELECT * FROM supervisors'))).toMatch(/scrypt\$/)
})

test('an unlock signs for its own window, and no other', async () => {
  const table = await protectedTable()
  await table.unlock('Sato', '4711')
  for (const unlock of [undefined, crypto.randomUUID()])
    expect(await table.refusal('settings.preset', 'yen', { unlock })).toBe('access.needed')
  await table.run('settings.preset', 'yen')
})

test('an unlock expires', async () => {
  const table = await protectedTable()
  await table.unlock('Sato', '4711')
  await table.run('settings.preset', 'yen')
  table.clock.now += UNLOCK_MS
  expect(await table.refusal('settings.preset', 'dollar')).toBe('access.needed')
})

test('a clock that is set back does not stretch an unlock', async () => {
  const table = await protectedTable()
  await table.unlock('Sato', '4711')
  table.clock.now -= UNLOCK_MS
  expect(await table.refusal('settings.preset', 'yen')).toBe('access.needed')
})

test.each([
  ['a new PIN', 'supervisor.set', { name: 'Sato', pin: '1234' }],
  ['being removed', 'supervisor.remove', 'Sato'],
])("%s ends a supervisor's unlock", async (_, name, input) => {
  const table = await protectedTable()
  await table.unlock('Sato', '4711')
  await table.run(name, input)
  expect(await table.refusal('supervisor.set', { name: 'Eve', pin: '0000' })).toBe('access.needed')
})

test('wrong PINs are logged and slowed, across a restart, until a reset from the command line', async () => {
  const table = await protectedTable()
  for (const pin of ['1', '2', '3']) expect((await table.unlock('Sato', pin)).value).toBe('wrong-pin')
  await table.service.close()

  const again = openTable(table.path)
  again.clock.now = table.clock.now
  expect((await again.unlock('Sato', '4711')).refusal.code).toBe('access.wait')
  expect(tableside(['reset-pin', 'Sato', '--ledger', table.path]).status).toBe(2)
  await again.service.close()

  const { pin } = JSON.parse(tableside(['reset-pin', 'Sato', '--json', '--ledger', table.path]).stdout)
  const last = openTable(table.path)
  expect((await last.unlock('Sato', pin)).value).toEqual({ lasts: UNLOCK_MS })
  const kinds = (await last.run('activity.page')).map(({ kind }) => kind)
  expect(kinds).toEqual(['unlocked', 'pin-reset', 'pin-wrong', 'pin-wrong', 'pin-wrong', 'supervisor-added'])
})

test('an out-of-limit bet, a voided seat and a large payout each need a supervisor', async () => {
  const table = openTable()
  await table.unlock()
  await table.run('settings.save', {
    seen: DEFAULT_SETTINGS,
    settings: { ...DEFAULT_SETTINGS, approvalAbove: 10_000 },
  })
  await table.key(FLUSH_ROUND)
  expect(await table.refusal('table.enter', [irregularity('supervisor-void', { seats: [2] })])).toBe(
    'needs-approval.entry',
  )
  expect(await table.refusal('table.enter', [ante(2, 5000)])).toBe('out-of-limit')
  await table.run('table.enter-approved', [ante(2, 5000)])
  expect(await table.refusal('table.confirm')).toBe('needs-approval.payout')
  await table.run('table.confirm-approved')
  expect(await table.run('activity.page')).toMatchObject([
    { kind: 'late-stake' },
    { kind: 'approved-payout', by: 'Sato' },
    { kind: 'approved-late-stake', by: 'Sato' },
    { kind: 'approved-entry' },
    {},
    {},
  ])
  expect((await table.run('round.detail', 1)).lateStakes[0]).toMatchObject({ seat: 2, by: 'Sato' })
})

test('a rule change is logged, waits for the next round, and never alters a past one', async () => {
  const table = openTable()
  await table.key([ante(1, 5)])
  await table.unlock()
  const settings = structuredClone(DEFAULT_SETTINGS)
  settings.rules['holdem-bonus'].anteQualifier = 'straight'
  await table.run('settings.save', { seen: DEFAULT_SETTINGS, settings })
  await table.play(FLUSH_ROUND)
  expect((await table.run('round.detail', 1)).rules.anteQualifier).toBe('flush')
  expect((await table.view()).round.rules.anteQualifier).toBe('straight')
  expect((await table.run('activity.page'))[0].details).toEqual({
    setting: 'rules.holdem-bonus.anteQualifier',
    from: 'flush',
    to: 'straight',
  })
})

test('a limit whose payout the chips cannot make gets a warning, and no preset does', () => {
  for (const preset of Object.values(STAKES_PRESETS))
    expect(unpayablePayouts({ ...DEFAULT_SETTINGS, ...preset }, DEFAULT_RULES)).toEqual([])
  const limits = { ...DEFAULT_SETTINGS.limits, bonus: { min: 250, max: 1000 } }
  expect(unpayablePayouts({ ...DEFAULT_SETTINGS, limits }, DEFAULT_RULES)).toEqual([
    { bet: 'bonus', stake: 250, odds: 3, payout: 750 },
  ])
})

test("a dealer can neither remove a seat that has played, nor undo a supervisor's void", async () => {
  const table = openTable()
  await table.key(FLUSH_ROUND)
  expect(await table.refusal('table.enter', [{ type: 'sit-out', seat: 2 }])).toBe('needs-approval.entry')
  await table.unlock()
  await table.run('table.enter-approved', [irregularity('supervisor-void', { seats: [2] })])
  expect(await table.refusal('table.enter', 'undo')).toBe('needs-approval.entry')
})
