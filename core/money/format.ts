import { refuse } from '../base/refusal.ts'
import { hundredths, makeAmount, type Money, type Total, units } from './money.ts'

export const CURRENCIES = ['chips', 'JPY', 'USD', 'EUR', 'GBP'] as const
export type Currency = (typeof CURRENCIES)[number]

/** Practice chips pass between players, and are worth nothing in the table's unit. */
export const UNITS = [...CURRENCIES, 'practice'] as const
export type Unit = (typeof UNITS)[number]

const CURRENCY_SIGNS: Readonly<Record<Currency, string>> = {
  chips: '',
  JPY: '¥',
  USD: '$',
  EUR: '€',
  GBP: '£',
}

/** `1,500`, `12.50`, `−¥300`. English and Japanese write amounts alike. */
export function showAmount(amount: Money | Total, currency: Currency = 'chips'): string {
  const [whole = '', fraction] = makeAmount(amount).replace('-', '').split('.')
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, ',')
  const sign = Number(amount) < 0 ? '−' : ''
  return sign + CURRENCY_SIGNS[currency] + grouped + (fraction ? `.${fraction.padEnd(2, '0')}` : '')
}

export function showSigned(amount: Money | Total, currency: Currency = 'chips'): string {
  return (Number(amount) > 0 ? '+' : '') + showAmount(amount, currency)
}

/** The smallest amount that the unit has. */
export function coinOf(currency: Currency): Money {
  return currency === 'JPY' ? units(1) : hundredths(1)
}

/** For what a person keys. Files and calls may hold hundredths of any unit. */
export function checkCoins(amount: Money, currency: Currency): Money {
  return amount % coinOf(currency) === 0 ? amount : refuse('bad-amount.yen', { value: showAmount(amount) })
}
