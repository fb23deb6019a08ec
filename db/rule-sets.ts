import { known } from '#core/base/invariant.ts'
import { type GameId, gameOf, type RulesOf } from '#core/games/games.ts'
import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'

export function ruleSetId(ledger: Ledger, game: GameId, rules: RulesOf): number {
  const values = [game, JSON.stringify(rules)]
  const [id] = ledger.column<number>('SELECT id FROM rule_sets WHERE game = ? AND rules = ?', ...values)
  return id ?? addRecord(ledger, 'rule_sets', values)
}

/** The one way to a round's rules. A key that is newer than the round gets its default. */
export function readRuleSet<G extends GameId>(ledger: Ledger, game: G, id: number): RulesOf<G> {
  const [text] = ledger.column<string>('SELECT rules FROM rule_sets WHERE id = ?', id)
  return gameOf(game).parseRules(JSON.parse(known(text, 'rules')))
}
