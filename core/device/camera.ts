import { z } from 'zod'
import { seatSchema } from '../round/seat.ts'

const fraction = z.number().min(0).max(1)

/** Whose cards they are. A game uses those that it has. */
export const holderSchema = z.union([seatSchema, z.enum(['board', 'dealer'])])
export type Holder = z.infer<typeof holderSchema>

/** Where one holder's cards lie, in fractions of the picture. */
const placeSchema = z.strictObject({
  holder: holderSchema,
  left: fraction,
  top: fraction,
  right: fraction,
  bottom: fraction,
})
export type Place = z.infer<typeof placeSchema>

/** An edge that was in view when the places were marked: where, and how the light changes across and down it. */
const landmarkSchema = z.tuple([fraction, fraction, z.number(), z.number()])
export type Landmark = z.infer<typeof landmarkSchema>

export const cameraSchema = z.strictObject({
  on: z.boolean(),
  /** A camera's name. Its id would not outlast a change of the browser's port. Null takes the first. */
  name: z.string().max(200).nullable(),
  /** With none, cards go where the prompt asks. */
  places: z.array(placeSchema).max(9),
  landmarks: z.array(landmarkSchema).max(200),
})
export type CameraSetup = z.infer<typeof cameraSchema>

export const NO_CAMERA: CameraSetup = { on: false, name: null, places: [], landmarks: [] }

/** Where places overlap, the one whose middle is nearest. */
export function placeAt(places: readonly Place[], { x, y }: { x: number; y: number }): Place | undefined {
  const away = ({ left, top, right, bottom }: Place): number =>
    Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y)
  return places
    .filter(({ left, top, right, bottom }) => left <= x && x <= right && top <= y && y <= bottom)
    .sort((one, other) => away(one) - away(other))[0]
}
