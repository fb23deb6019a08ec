import { z } from 'zod'
import { refuse } from '#core/base/refusal.ts'
import { cardSchema } from '#core/cards/card.ts'
import { cameraSchema } from '#core/device/camera.ts'
import { everByCamera } from '#core/round/by-camera.ts'
import { stepsOf } from '#core/round/entries.ts'
import { changeCamera, readCamera } from '#db/devices.ts'
import type { Ledger } from '#db/ledger.ts'
import { readRound, type Round } from '#db/rounds.ts'
import { command, idSchema, nothing, query } from '../calls/handler.ts'
import { keepCrop, readCrops } from './crops.ts'

const cropSchema = z.strictObject({ card: cardSchema, jpeg: z.base64().startsWith('/9j/').max(16_000) })

function roundOf(ledger: Ledger, round: number): Round {
  return readRound(ledger, round) ?? refuse('books.no-round', { round })
}

export const cameraHandlers = {
  /** Whether the host's own screens use a camera, which one, and the places that are marked in its picture. */
  'camera.setup': query(nothing, ({ ledger }) => readCamera(ledger)),

  /** Changes any of that. */
  'camera.set-up': command(cameraSchema.partial(), ({ ledger }, changes) => changeCamera(ledger, changes)),

  /** Keeps a small JPEG, in base 64, of each of these cards that the camera entered in a round. */
  'camera.keep-crops': command(
    z.strictObject({ round: idSchema, crops: z.array(cropSchema).max(52) }),
    ({ ledger }, { round: number, crops }) => {
      const round = roundOf(ledger, number)
      const entered = everByCamera(stepsOf(round))
      for (const { card, jpeg } of crops)
        if (entered.includes(card)) keepCrop(ledger, round, card, Buffer.from(jpeg, 'base64'))
    },
  ),

  /** Those of a round, by its number, while they are kept. */
  'camera.crops': query(idSchema, ({ ledger }, number) => readCrops(ledger, roundOf(ledger, number))),
}
