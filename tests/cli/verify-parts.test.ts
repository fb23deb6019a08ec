import { expect, test } from 'vitest'
import { tableside } from '../support/cli.ts'

// Two pair beats the dealer's: the Flop pays 20 and the Ante pushes. A-K suited pays 125 on the Bonus.
const SEAT = '1,1,10,5,20,check,check,As Ks,Kc Td,Kh 4h 4c 7s 2d'
const HEADER = 'round,seat,ante,bonus,flop,turn,river,cards,dealer,board'

function verify(columns, ...rows) {
  const { status, stdout } = tableside(
    ['verify', '-', '--json'],
    [`${HEADER},${columns}`, ...rows].join('\n'),
  )
  return { status, ...JSON.parse(stdout) }
}

test.each(['main paid,bonus paid', 'Main Paid ($),Bonus paid', 'メイン収支,ボーナス収支'])(
  'under %s, two opposite slips do not cancel out',
  (columns) => {
    expect(verify(columns, `${SEAT},20,125`)).toMatchObject({ status: 0, wrong: 0, notes: [] })
    expect(verify(columns, `${SEAT},30,115`)).toMatchObject({
      ...{ status: 1, wrong: 1 },
      rows: [{ paid: 145, due: 145, difference: 0, main: { difference: 10 }, bonus: { difference: -10 } }],
    })
  },
)

test('each part’s slip is named', () => {
  const { stdout } = tableside(['verify', '-'], `${HEADER},main paid,bonus paid\n${SEAT},30,115`)
  expect(stdout).toMatch(/Main paid: Overpaid by 10.*below the qualifier.*Bonus paid: Underpaid by 10/)
})

test('a Bonus needs its figure only where one was staked, and a row of totals is passed over', () => {
  const noBonus = '2,1,10,,20,check,check,As Ks,Kc Td,Kh 4h 4c 7s 2d,20,'
  expect(verify('main paid,bonus paid', `${SEAT},20,125`, noBonus, ',,20,,,,,,,,40,125')).toMatchObject({
    status: 0,
    checked: 2,
  })
  expect(verify('main paid,bonus paid', `${SEAT},20,`)).toMatchObject({ status: 2, unreadable: 1 })
})

test('beside paid, the parts must add up to it, and may be left empty', () => {
  const columns = 'paid,main paid,bonus paid'
  expect(verify(columns, `${SEAT},145,,`).status).toBe(0)
  expect(verify(columns, `${SEAT},145,30,115`).status).toBe(1)
  expect(verify(columns, `${SEAT},145,30,125`).rows[0].error.message).toContain('not the sum')
})
