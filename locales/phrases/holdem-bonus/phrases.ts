import { inquiry } from './inquiry.ts'
import { odds } from './odds.ts'
import { payoutSheet } from './payout-sheet.ts'
import { payouts } from './payouts.ts'
import { rulings } from './rulings.ts'

export const holdem = { ...payouts, ...rulings, ...inquiry, ...odds, ...payoutSheet }
