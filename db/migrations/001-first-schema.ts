// Released, and so never edited.
import type { Migration } from './migration.ts'

/** Tables whose rows are final as soon as they are written. */
const FINAL_TABLES = [
  'people',
  'rule_sets',
  'settings',
  'shifts',
  'corrections',
  'mispays',
  'notes',
  'tray_counts',
  'chip_movements',
  'shift_closes',
  'supervisors',
  'tests',
  'test_ends',
  'answers',
  'excuses',
  'activity',
  'settlements',
  'seats',
  'bets',
  'chain',
]

function guard(table: string, event: 'UPDATE' | 'DELETE', when = '1'): string {
  return `CREATE TRIGGER ${table}_no_${event.toLowerCase()} BEFORE ${event} ON ${table} WHEN ${when}
  BEGIN SELECT RAISE(ABORT, 'final records are never changed'); END;`
}

const settled = (round: string): string => `EXISTS (SELECT 1 FROM settlements WHERE round_id = ${round})`

// Amounts are hundredths. Times are milliseconds since 1970, UTC. docs/ledger.md describes each table.
const SCHEMA = `
CREATE TABLE people (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE CHECK (name <> '')
) STRICT;

CREATE TABLE rule_sets (
  id INTEGER PRIMARY KEY,
  game TEXT NOT NULL,
  rules TEXT NOT NULL CHECK (json_valid(rules)),
  UNIQUE (game, rules)
) STRICT;

CREATE TABLE settings (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  settings TEXT NOT NULL CHECK (json_valid(settings))
) STRICT;

CREATE TABLE shifts (
  id INTEGER PRIMARY KEY,
  opened_at INTEGER NOT NULL,
  source TEXT NOT NULL CHECK (source IN ('table', 'import', 'demo'))
) STRICT;

CREATE TABLE rounds (
  id INTEGER PRIMARY KEY,
  uid TEXT NOT NULL UNIQUE,
  game TEXT NOT NULL,
  banked INTEGER NOT NULL CHECK (banked IN (0, 1)),
  rule_set_id INTEGER NOT NULL REFERENCES rule_sets,
  settings_id INTEGER NOT NULL REFERENCES settings,
  source TEXT NOT NULL CHECK (source IN ('table', 'import', 'demo')),
  started_at INTEGER NOT NULL
) STRICT;

CREATE TABLE entries (
  round_id INTEGER NOT NULL REFERENCES rounds,
  sequence INTEGER NOT NULL CHECK (sequence >= 0),
  at INTEGER NOT NULL,
  step TEXT NOT NULL,
  PRIMARY KEY (round_id, sequence)
) STRICT, WITHOUT ROWID;

CREATE TABLE settlements (
  id INTEGER PRIMARY KEY,
  round_id INTEGER NOT NULL REFERENCES rounds,
  version INTEGER NOT NULL CHECK (version >= 1),
  engine INTEGER NOT NULL,
  entry_count INTEGER NOT NULL CHECK (entry_count >= 1),
  shift_id INTEGER NOT NULL REFERENCES shifts,
  dealer_id INTEGER REFERENCES people,
  at INTEGER NOT NULL,
  board TEXT NOT NULL,
  dealer_cards TEXT NOT NULL,
  void TEXT CHECK (void IN ('seat', 'round')),
  staked INTEGER NOT NULL CHECK (staked >= 0),
  largest_payout INTEGER NOT NULL CHECK (largest_payout >= 0),
  house_net INTEGER NOT NULL,
  house_change INTEGER NOT NULL,
  UNIQUE (round_id, version)
) STRICT;

CREATE TABLE seats (
  round_id INTEGER NOT NULL,
  version INTEGER NOT NULL,
  seat INTEGER NOT NULL CHECK (seat BETWEEN 1 AND 7),
  player_id INTEGER REFERENCES people,
  outcome TEXT NOT NULL CHECK (outcome IN ('win', 'lose', 'tie', 'fold', 'muck', 'out', 'void')),
  cards TEXT NOT NULL,
  hand TEXT,
  line TEXT,
  net INTEGER NOT NULL,
  PRIMARY KEY (round_id, version, seat),
  FOREIGN KEY (round_id, version) REFERENCES settlements (round_id, version)
) STRICT, WITHOUT ROWID;

CREATE TABLE bets (
  round_id INTEGER NOT NULL,
  version INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  bet TEXT NOT NULL,
  stake INTEGER NOT NULL CHECK (stake > 0),
  result TEXT NOT NULL CHECK (result IN ('win', 'lose', 'push', 'void')),
  net INTEGER NOT NULL CHECK (net >= -stake),
  PRIMARY KEY (round_id, version, seat, bet),
  FOREIGN KEY (round_id, version, seat) REFERENCES seats
) STRICT, WITHOUT ROWID;

CREATE TABLE corrections (
  id INTEGER PRIMARY KEY REFERENCES settlements,
  replaces_id INTEGER NOT NULL UNIQUE REFERENCES settlements,
  kind TEXT NOT NULL CHECK (kind IN ('correction', 'reassignment')),
  signed_by TEXT NOT NULL,
  reason TEXT NOT NULL CHECK (reason <> '')
) STRICT;

CREATE TABLE mispays (
  id INTEGER PRIMARY KEY,
  round_id INTEGER NOT NULL REFERENCES rounds,
  seat INTEGER NOT NULL CHECK (seat BETWEEN 1 AND 7),
  bet TEXT NOT NULL,
  due INTEGER NOT NULL,
  paid INTEGER NOT NULL,
  made_good INTEGER NOT NULL CHECK (made_good IN (0, 1)),
  tray_change INTEGER NOT NULL,
  shift_id INTEGER NOT NULL REFERENCES shifts,
  at INTEGER NOT NULL,
  signed_by TEXT NOT NULL
) STRICT;

CREATE TABLE notes (
  id INTEGER PRIMARY KEY,
  round_id INTEGER NOT NULL REFERENCES rounds,
  at INTEGER NOT NULL,
  text TEXT NOT NULL,
  flag INTEGER CHECK (flag IN (0, 1)),
  signed_by TEXT
) STRICT;

CREATE TABLE tray_counts (
  id INTEGER PRIMARY KEY,
  shift_id INTEGER NOT NULL REFERENCES shifts,
  at INTEGER NOT NULL,
  moment TEXT NOT NULL CHECK (moment IN ('opening', 'closing')),
  total INTEGER NOT NULL CHECK (total >= 0),
  chips TEXT NOT NULL CHECK (json_valid(chips))
) STRICT;

CREATE TABLE chip_movements (
  id INTEGER PRIMARY KEY,
  shift_id INTEGER NOT NULL REFERENCES shifts,
  at INTEGER NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('buy-in', 'return', 'fill', 'credit')),
  amount INTEGER NOT NULL CHECK (amount <> 0 AND (amount < 0) = (reverses_id NOTNULL)),
  player_id INTEGER REFERENCES people,
  signed_by TEXT,
  reverses_id INTEGER UNIQUE REFERENCES chip_movements
) STRICT;

CREATE TABLE shift_closes (
  id INTEGER PRIMARY KEY REFERENCES shifts,
  at INTEGER NOT NULL,
  settings_id INTEGER NOT NULL REFERENCES settings,
  figures TEXT NOT NULL CHECK (json_valid(figures)),
  chain_sequence INTEGER NOT NULL
) STRICT;

CREATE TABLE supervisors (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  name TEXT NOT NULL CHECK (name <> ''),
  pin_hash TEXT
) STRICT;

CREATE TABLE wrong_pins (
  name TEXT PRIMARY KEY,
  count INTEGER NOT NULL,
  at INTEGER NOT NULL
) STRICT;

CREATE TABLE tests (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  person_id INTEGER NOT NULL REFERENCES people,
  signed_by TEXT NOT NULL,
  settings_id INTEGER NOT NULL REFERENCES settings,
  plan TEXT NOT NULL CHECK (json_valid(plan))
) STRICT;

CREATE TABLE test_ends (
  id INTEGER PRIMARY KEY REFERENCES tests,
  at INTEGER NOT NULL,
  ending TEXT NOT NULL CHECK (ending IN ('finished', 'timed-out', 'abandoned')),
  procedure TEXT NOT NULL CHECK (json_valid(procedure))
) STRICT;

CREATE TABLE answers (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  person_id INTEGER NOT NULL REFERENCES people,
  round_id INTEGER UNIQUE REFERENCES rounds,
  test_id INTEGER REFERENCES tests,
  topic TEXT NOT NULL CHECK (json_valid(topic)),
  question TEXT NOT NULL CHECK (json_valid(question)),
  answers TEXT NOT NULL CHECK (json_valid(answers)),
  mistakes TEXT NOT NULL CHECK (json_valid(mistakes)),
  calls INTEGER NOT NULL CHECK (calls > 0),
  ms INTEGER NOT NULL CHECK (ms >= 0),
  overpaid INTEGER NOT NULL CHECK (overpaid >= 0),
  underpaid INTEGER NOT NULL CHECK (underpaid >= 0)
) STRICT;

CREATE TABLE excuses (
  id INTEGER PRIMARY KEY REFERENCES answers,
  at INTEGER NOT NULL,
  signed_by TEXT NOT NULL,
  reason TEXT NOT NULL CHECK (reason <> '')
) STRICT;

CREATE TABLE activity (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  kind TEXT NOT NULL,
  signed_by TEXT,
  details TEXT NOT NULL CHECK (json_valid(details))
) STRICT;

CREATE TABLE chain (
  sequence INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  record_id INTEGER NOT NULL,
  hash BLOB NOT NULL CHECK (length(hash) = 32)
) STRICT;

CREATE TABLE table_state (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  revision INTEGER NOT NULL,
  round_id INTEGER REFERENCES rounds,
  shift_id INTEGER REFERENCES shifts,
  setup TEXT NOT NULL CHECK (json_valid(setup))
) STRICT;
INSERT INTO table_state VALUES (1, 0, NULL, NULL, '{}');

CREATE TABLE recent_commands (
  slot INTEGER PRIMARY KEY,
  id TEXT NOT NULL,
  reply TEXT NOT NULL
) STRICT;

CREATE INDEX rounds_by_start ON rounds (started_at);
CREATE INDEX rounds_by_game ON rounds (game);
CREATE INDEX settlements_by_shift ON settlements (shift_id);
CREATE INDEX settlements_by_dealer ON settlements (dealer_id, round_id);
CREATE INDEX settlements_by_payout ON settlements (largest_payout);
CREATE INDEX settlements_voided ON settlements (round_id) WHERE void NOTNULL;
CREATE INDEX settlements_revised ON settlements (round_id) WHERE version > 1;
CREATE INDEX seats_by_player ON seats (player_id) WHERE player_id NOTNULL;
CREATE INDEX seats_by_hand ON seats (hand) WHERE hand NOTNULL;
CREATE INDEX seats_by_line ON seats (line) WHERE line NOTNULL;
CREATE INDEX mispays_by_round ON mispays (round_id);
CREATE INDEX mispays_by_shift ON mispays (shift_id);
CREATE INDEX answers_by_person ON answers (person_id);
CREATE INDEX answers_by_test ON answers (test_id) WHERE test_id NOTNULL;
CREATE INDEX notes_by_round ON notes (round_id);
CREATE INDEX tray_counts_by_shift ON tray_counts (shift_id);
CREATE INDEX chip_movements_by_shift ON chip_movements (shift_id);

CREATE VIEW current_settlements AS
  SELECT * FROM settlements WHERE id NOT IN (SELECT replaces_id FROM corrections);
CREATE VIEW current_seats AS
  SELECT seats.* FROM seats JOIN current_settlements USING (round_id, version);
CREATE VIEW current_bets AS
  SELECT bets.* FROM bets JOIN current_settlements USING (round_id, version);

${FINAL_TABLES.flatMap((table) => [guard(table, 'UPDATE'), guard(table, 'DELETE')]).join('\n')}
${guard('rounds', 'UPDATE')}
${guard('rounds', 'DELETE', settled('old.id'))}
${guard('entries', 'UPDATE')}
${guard('entries', 'DELETE', settled('old.round_id'))}
`

export const firstSchema: Migration = { up: (database) => void database.exec(SCHEMA) }
