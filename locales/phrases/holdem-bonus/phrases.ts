import { odds } from './odds.ts'
import { payoutSheet } from './payout-sheet.ts'
import { payouts } from './payouts.ts'
import { rulings } from './rulings.ts'

export const holdem = { ...payouts, ...rulings, ...odds, ...payoutSheet }
