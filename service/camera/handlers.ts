import { z } from 'zod'
import { refuse } from '#core/base/refusal.ts'
import { cardSchema } from '#core/cards/card.ts'
import { cameraSchema } from '#core/device/camera.ts'
import { everByCamera } from '#core/round/by-camera.ts'
import { stepsOf } from '#core/round/entries.ts'
import { changeCamera, readCamera } from '#db/devices.ts'
import type { Ledger } from '#db/ledger.ts'
import { readRound, type Round } from '#db/rounds.ts'
import {
  atTable,
  command,
  DEALER,
  deviceOf,
  EVERYONE,
  idSchema,
  nothing,
  query,
  STAFF,
} from '../calls/handler.ts'
import { settledRound } from '../rounds/detail.ts'
import { keepCrop, readCrops } from './crops.ts'

const cropSchema = z.strictObject({ card: cardSchema, jpeg: z.base64().startsWith('/9j/').max(16_000) })

function roundOf(ledger: Ledger, round: number): Round {
  return readRound(ledger, round) ?? refuse('books.no-round', { round })
}

export const cameraHandlers = {
  /** Whether this device uses a camera, which one, and the places that are marked in its picture. */
  'camera.setup': query(nothing, (context) => readCamera(context.ledger, deviceOf(context)), EVERYONE),

  /** Changes any of that. */
  'camera.set-up': command(
    cameraSchema.partial(),
    (context, changes) => changeCamera(context.ledger, deviceOf(context), changes),
    EVERYONE,
  ),

  /** Keeps a small JPEG, in base 64, of each of these cards that the camera entered in a round. */
  'camera.keep-crops': command(
    z.strictObject({ round: idSchema, crops: z.array(cropSchema).max(52) }),
    (context, { round: number, crops }) => {
      const round = roundOf(context.ledger, number)
      const { ledger } = atTable(context, round.table)
      const entered = everByCamera(stepsOf(round))
      for (const { card, jpeg } of crops)
        if (entered.includes(card)) keepCrop(ledger, round, card, Buffer.from(jpeg, 'base64'))
    },
    DEALER,
  ),

  /** Those of a round, by its number, while they are kept. */
  'camera.crops': query(
    idSchema,
    ({ ledger, device }, number) =>
      // A round in progress may have cards that are hidden from other devices.
      readCrops(ledger, device ? settledRound(ledger, number) : roundOf(ledger, number)),
    STAFF,
  ),
}
