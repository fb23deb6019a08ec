import { expect, test } from 'vitest'
import { holdemBonus } from '#core/games/holdem-bonus/game.ts'
import { holdersOfCards } from '#core/games/holdem-bonus/play/felt.ts'
import { DEFAULT_SETTINGS, STAKES_PRESETS } from '#core/table/settings.ts'
import { EYES } from '#renderer/games/holdem-bonus/keying/camera.ts'
import { sighted } from '#renderer/ui/camera/sighting.ts'
import { placed } from '#vision/placed.ts'
import { Watcher } from '#vision/watcher.ts'
import { EVENING, eveningKeys, feltOfWritten } from '../support/evening.ts'
import { asFrame, bareTable, laidOut, lay, openDeck } from '../support/overhead.ts'
import { networks } from '../support/reader.ts'
import { eyesOn } from './support/camera.ts'
import { holdemTable } from './support/holdem.ts'

const SETTINGS = { ...DEFAULT_SETTINGS, ...STAKES_PRESETS.yen, settling: { order: 'seat-by-seat', from: 1 } }
const MANNER = { way: 'at-showdown', order: 'seat-by-seat', card: (card) => `[${card}]` }

function holderOf({ board, dealer, seats }, card) {
  if (board.includes(card)) return 'board'
  return dealer.includes(card) ? 'dealer' : seats.find(({ cards }) => cards?.includes(card)).seat
}

test(
  'an evening under a camera with no set-up costs at most 20 keys a round',
  { tags: ['long'] },
  async () => {
    const [table, watcher, deck] = [
      holdemTable([], SETTINGS, 'at-showdown'),
      new Watcher(networks),
      await openDeck(),
    ]
    const lookAt = eyesOn(table)
    let [sightings, now, after, keys, onCards] = [[], 0, null, 0, 0]
    const look = () => lookAt({ now, after, places: [], sightings })
    async function film(picture) {
      const frame = asFrame(picture)
      for (let count = 0; count < 4; count++) {
        const cards = (await watcher.see(frame)).flatMap((each) => placed(each, frame, []))
        sightings = sighted(cards, sightings, (now += 125))
        await look()
      }
    }

    for (const [index, round] of EVENING.entries()) {
      const picture = bareTable()
      await film(picture)
      // The shuffle.
      now += 20_000
      const moves = eveningKeys(index, MANNER).flatMap((part) => part.match(/(\[..\])+|./gu))
      for (const move of moves.slice(0, -1)) {
        if (move.startsWith('[')) {
          const cards = move.match(/\w\w/g)
          const holder = holderOf(round, cards[0])
          const first = holder === 'board' ? round.board.split(' ').indexOf(cards[0]) : 0
          await film(lay(picture, deck, laidOut(cards.join(' '), holder, first)))
          const offer = (await look()).find(({ kind }) => kind === 'offer')
          if (offer) await table.keying.make(EYES.enter(offer.placings, 'camera')).then(() => onCards++)
          const unread = cards.filter((card) => !holdersOfCards(table.desk.felt).has(card)).join('')
          await table.press(unread).then(look)
          onCards += unread.length
        } else {
          await table.press(move).then(look)
          keys++
        }
      }
      const seatsOf = (felt) =>
        holdemBonus.book(felt).seats.map(({ seat, cards, bets }) => [seat, cards.toSorted(), bets])
      expect(seatsOf(table.desk.felt), `round ${index + 1}`).toEqual(seatsOf(feltOfWritten(round)))
      table.desk.previous = table.desk.felt
      await table.press(moves.at(-1))
      keys++
      after = index + 1
      await look()
    }
    const mean = (keys + onCards) / EVENING.length
    console.log(`With a camera: ${mean.toFixed(1)} keys a round, and ${onCards} in the evening on cards`)
    expect(mean).toBeLessThanOrEqual(20)
  },
)
