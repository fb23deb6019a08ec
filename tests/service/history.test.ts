import { expect, test } from 'vitest'
import { afterOneRound, correction, mispay } from '../support/books.ts'
import { ante, bonus, cards, FLUSH_ROUND } from '../support/holdem.ts'
import { openTable } from '../support/table.ts'

test('the activity log says what a void gave back', async () => {
  const table = openTable()
  await table.play([ante(2, 10), bonus(2, 5), { type: 'void-round', reason: 'misdeal' }])
  expect((await table.run('activity.page'))[0]).toMatchObject({
    kind: 'refund',
    details: { round: 1, seat: 2, amount: '15' },
  })
})

test('each history filter finds its rounds, and totals them', async () => {
  const table = await afterOneRound()
  await table.run('table.name-seat', { seat: 1, name: 'Ben' })
  const secondStarts = table.clock.now
  await table.play([...FLUSH_ROUND, bonus(2, 10), ...cards(2, 'As Ad')])
  await table.run('shift.close', { shift: 1, count: null })
  await table.run('table.dealer', 'Ren')
  await table.play([ante(5, 5), { type: 'void-round', reason: 'misdeal' }])
  await table.unlock()
  await table.run('round.correct', correction([cards(1, '4c', 1)]))
  await table.run('round.mispay', { ...mispay(0, true), round: 2 })
  for (const [round, flagged] of [
    [1, true],
    [3, true],
    [1, false],
  ])
    await table.run('round.flag', { round, flagged })

  for (const [filter, expected] of [
    [{}, [3, 2, 1]],
    [{ from: secondStarts }, [3, 2]],
    [{ until: secondStarts }, [1]],
    [{ until: 5 }, []],
    [{ shift: 1 }, [2, 1]],
    [{ dealer: 'Ren' }, [3]],
    [{ player: "Aoi'); --" }, [1]],
    [{ seat: 5 }, [3]],
    [{ game: 'holdem-bonus' }, [3, 2, 1]],
    [{ hand: 'flush' }, [2]],
    [{ hand: 'flush', seat: 2 }, []],
    [{ line: 'aces' }, [2]],
    [{ payout: 20_000 }, [2]],
    [{ mark: 'voided' }, [3]],
    [{ mark: 'corrected' }, [1]],
    [{ mark: 'flagged' }, [3, 2]],
    [{ mark: 'late-stake' }, [2]],
    [{ mark: 'mispaid' }, [2]],
  ]) {
    const { rows } = await table.run('history.page', { filter })
    expect(
      rows.map((row) => row.number),
      JSON.stringify(filter),
    ).toEqual(expected)
    const houseNet = String(rows.reduce((all, row) => all + row.houseNet, 0))
    expect(await table.run('history.totals', filter), JSON.stringify(filter)).toMatchObject(
      rows.length > 0 ? [{ rounds: rows.length, houseNet }] : [],
    )
  }
  expect((await table.run('history.page', { filter: {}, after: 3 })).rows).toMatchObject([
    { number: 2 },
    { number: 1 },
  ])
})
