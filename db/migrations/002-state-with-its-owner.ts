import { hash } from 'node:crypto'
import type { Database } from 'better-sqlite3'
import type { Migration } from './migration.ts'

const TABLES = `
CREATE TABLE school (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  class_list TEXT NOT NULL CHECK (json_valid(class_list)),
  standard TEXT NOT NULL CHECK (json_valid(standard))
) STRICT;

CREATE TABLE tables (
  id INTEGER PRIMARY KEY,
  round_id INTEGER REFERENCES rounds,
  shift_id INTEGER REFERENCES shifts,
  game TEXT NOT NULL,
  dealer TEXT,
  pay_first INTEGER NOT NULL CHECK (pay_first IN (0, 1)),
  players TEXT NOT NULL CHECK (json_valid(players)),
  seating TEXT NOT NULL CHECK (json_valid(seating)),
  bookmark TEXT NOT NULL CHECK (json_valid(bookmark)),
  started_mispays TEXT NOT NULL CHECK (json_valid(started_mispays)),
  leavers TEXT NOT NULL CHECK (json_valid(leavers)),
  summons TEXT NOT NULL CHECK (json_valid(summons)),
  retired INTEGER NOT NULL CHECK (retired IN (0, 1))
) STRICT;

CREATE TABLE keying_ways (
  dealer TEXT PRIMARY KEY,
  way TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE sittings (
  table_id INTEGER PRIMARY KEY REFERENCES tables,
  calls TEXT NOT NULL CHECK (json_valid(calls)),
  seat_calls TEXT NOT NULL CHECK (json_valid(seat_calls))
) STRICT;

CREATE TABLE devices (
  id TEXT PRIMARY KEY,
  language TEXT,
  four_colours INTEGER NOT NULL CHECK (four_colours IN (0, 1)),
  sound INTEGER NOT NULL CHECK (sound IN (0, 1)),
  spoken_calls INTEGER NOT NULL CHECK (spoken_calls IN (0, 1)),
  camera TEXT NOT NULL CHECK (json_valid(camera))
) STRICT;

CREATE TABLE revisions (
  owner TEXT PRIMARY KEY,
  revision INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE replies (
  revision INTEGER PRIMARY KEY,
  caller TEXT NOT NULL,
  id TEXT NOT NULL,
  at INTEGER NOT NULL,
  fingerprint TEXT NOT NULL,
  reply TEXT NOT NULL
) STRICT;
CREATE INDEX replies_by_id ON replies (caller, id);

CREATE TABLE late_stakes (
  id INTEGER PRIMARY KEY,
  round_id INTEGER REFERENCES rounds,
  shift_id INTEGER NOT NULL REFERENCES shifts,
  at INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  bet TEXT NOT NULL,
  was INTEGER NOT NULL,
  became INTEGER NOT NULL,
  signed_by TEXT
) STRICT;
CREATE INDEX late_stakes_by_round ON late_stakes (round_id);
CREATE INDEX late_stakes_by_shift ON late_stakes (shift_id);

CREATE TABLE renamings (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  person_id INTEGER NOT NULL REFERENCES people,
  goes_by_id INTEGER NOT NULL REFERENCES people,
  signed_by TEXT NOT NULL
) STRICT;
CREATE INDEX renamings_by_person ON renamings (person_id);
CREATE INDEX renamings_by_goes_by ON renamings (goes_by_id);

CREATE VIEW current_people AS
  SELECT id, ifnull((
      SELECT latest.name FROM renamings JOIN people AS latest ON latest.id = goes_by_id
      WHERE person_id = people.id ORDER BY renamings.id DESC LIMIT 1
    ), name) AS name
  FROM people;

CREATE TABLE deferred_corrections (
  id INTEGER PRIMARY KEY REFERENCES corrections,
  round_uid TEXT NOT NULL
) STRICT;
`

const BOOKS = `
ALTER TABLE mispays ADD COLUMN cut_version INTEGER;
ALTER TABLE mispays ADD COLUMN restated_version INTEGER;
ALTER TABLE shift_closes ADD COLUMN note TEXT;

CREATE TABLE blind_counts (
  id INTEGER PRIMARY KEY,
  shift_id INTEGER NOT NULL REFERENCES shifts,
  at INTEGER NOT NULL,
  total INTEGER NOT NULL CHECK (total >= 0),
  chips TEXT NOT NULL CHECK (json_valid(chips))
) STRICT;
CREATE INDEX blind_counts_by_shift ON blind_counts (shift_id);
`

const PRACTICE = `
CREATE TABLE practices (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  person_id INTEGER NOT NULL REFERENCES people,
  settings_id INTEGER NOT NULL REFERENCES settings,
  test_id INTEGER UNIQUE REFERENCES tests,
  again_id INTEGER REFERENCES practice_rounds,
  plan TEXT NOT NULL CHECK (json_valid(plan))
) STRICT;
CREATE INDEX practices_by_person ON practices (person_id);

CREATE TABLE practice_rounds (
  id INTEGER PRIMARY KEY,
  practice_id INTEGER NOT NULL REFERENCES practices,
  at INTEGER NOT NULL,
  ms INTEGER NOT NULL CHECK (ms >= 0),
  whole INTEGER NOT NULL CHECK (whole IN (0, 1)),
  staged TEXT NOT NULL CHECK (json_valid(staged)),
  acts TEXT NOT NULL CHECK (json_valid(acts)),
  marks TEXT NOT NULL CHECK (json_valid(marks))
) STRICT;
CREATE INDEX practice_rounds_by_practice ON practice_rounds (practice_id, whole, ms);

CREATE TABLE practice_ends (
  id INTEGER PRIMARY KEY REFERENCES practices,
  at INTEGER NOT NULL,
  ending TEXT NOT NULL CHECK (ending IN ('finished', 'timed-out', 'abandoned'))
) STRICT;

CREATE TABLE practices_in_hand (
  id INTEGER PRIMARY KEY REFERENCES practices,
  round TEXT NOT NULL CHECK (json_valid(round))
) STRICT;
`

const SCHOOL = `
ALTER TABLE rounds ADD COLUMN table_id INTEGER NOT NULL DEFAULT 1;
ALTER TABLE shifts ADD COLUMN table_id INTEGER NOT NULL DEFAULT 1;
ALTER TABLE settings ADD COLUMN table_id INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tests ADD COLUMN table_id INTEGER NOT NULL DEFAULT 1;
ALTER TABLE activity ADD COLUMN table_id INTEGER NOT NULL DEFAULT 1;
ALTER TABLE answers ADD COLUMN table_id INTEGER NOT NULL DEFAULT 1;
CREATE INDEX rounds_by_table ON rounds (table_id);
CREATE INDEX rounds_by_table_and_game ON rounds (table_id, game);
CREATE INDEX shifts_by_table ON shifts (table_id);
CREATE INDEX settings_by_table ON settings (table_id);
CREATE INDEX tests_by_table ON tests (table_id);

CREATE TABLE pairings (
  id TEXT PRIMARY KEY REFERENCES devices,
  secret_hash TEXT NOT NULL UNIQUE,
  role TEXT NOT NULL CHECK (role IN ('table', 'pit', 'trainee')),
  table_id INTEGER REFERENCES tables CHECK ((table_id NOTNULL) = (role = 'table')),
  name TEXT CHECK ((name NOTNULL) = (role = 'trainee')),
  label TEXT NOT NULL,
  paired_at INTEGER NOT NULL,
  seen_at INTEGER NOT NULL,
  wrong_pins INTEGER NOT NULL DEFAULT 0,
  wrong_pin_at INTEGER NOT NULL DEFAULT 0
) STRICT;
`

const EXAMS = `
CREATE TABLE saved_exams (
  name TEXT PRIMARY KEY,
  plan TEXT NOT NULL CHECK (json_valid(plan))
) STRICT, WITHOUT ROWID;

CREATE TABLE exams (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  signed_by TEXT NOT NULL,
  settings_id INTEGER NOT NULL REFERENCES settings,
  seed INTEGER NOT NULL,
  plan TEXT NOT NULL CHECK (json_valid(plan)),
  recipes TEXT NOT NULL CHECK (json_valid(recipes)),
  candidates TEXT NOT NULL CHECK (json_valid(candidates))
) STRICT;

CREATE TABLE papers (
  id INTEGER PRIMARY KEY REFERENCES tests,
  exam_id INTEGER NOT NULL REFERENCES exams
) STRICT;
CREATE INDEX papers_by_exam ON papers (exam_id);

CREATE TABLE extra_times (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  exam_id INTEGER NOT NULL REFERENCES exams,
  person_id INTEGER NOT NULL REFERENCES people,
  minutes INTEGER NOT NULL CHECK (minutes > 0),
  lapsed INTEGER NOT NULL CHECK (lapsed >= 0),
  signed_by TEXT NOT NULL
) STRICT;

CREATE TABLE exam_closes (
  id INTEGER PRIMARY KEY REFERENCES exams,
  at INTEGER NOT NULL,
  signed_by TEXT NOT NULL
) STRICT;
`

const TERM = `
CREATE TABLE classes (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  members TEXT NOT NULL CHECK (json_valid(members)),
  put_away INTEGER NOT NULL CHECK (put_away IN (0, 1))
) STRICT;

CREATE TABLE card_comments (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  person_id INTEGER NOT NULL REFERENCES people,
  period_from INTEGER NOT NULL,
  period_until INTEGER NOT NULL,
  text TEXT NOT NULL,
  signed_by TEXT NOT NULL
) STRICT;
`

const FINAL_TABLES = [
  ...['exams', 'papers', 'extra_times', 'exam_closes', 'card_comments'],
  ...['late_stakes', 'renamings', 'deferred_corrections', 'blind_counts'],
  ...['practices', 'practice_rounds', 'practice_ends'],
]

const THE_SCHOOL = `SELECT 1 AS id, ifnull(setup -> 'roster', '[]') AS class_list, '{}' AS standard FROM table_state`

const THE_TABLE = `
SELECT id, round_id, shift_id, ifnull(setup ->> 'game', 'holdem-bonus') AS game, setup ->> 'dealer' AS dealer,
  ifnull(setup ->> 'payFirst', 0) AS pay_first, ifnull(setup -> 'players', '{}') AS players,
  (SELECT json_group_object(key, value -> 'parked') FROM json_each(setup, '$.carried')
    WHERE value ->> 'parked' NOTNULL) AS seating, 'null' AS bookmark, '[]' AS started_mispays, 'null' AS leavers,
  'null' AS summons, 0 AS retired
FROM table_state`

const THE_SITTING = `
SELECT 1 AS table_id, setup -> 'calls' AS calls, 'null' AS seat_calls FROM table_state WHERE setup ->> 'calls' NOTNULL`

const THE_DEVICE = `
SELECT 'host' AS id, setup ->> 'language' AS language, ifnull(setup ->> 'fourColours', 0) AS four_colours,
  1 AS sound, 0 AS spoken_calls, '{}' AS camera
FROM table_state`

const MOVE = `
INSERT INTO school ${THE_SCHOOL};
INSERT INTO tables ${THE_TABLE};
INSERT INTO sittings ${THE_SITTING};
INSERT INTO devices ${THE_DEVICE};
INSERT INTO revisions SELECT value, revision FROM table_state, json_each('["ledger", "table"]');
INSERT INTO replies
  SELECT revision - (revision - slot) % 64, 'host', recent_commands.id, 0, '', reply FROM recent_commands, table_state;

DROP TABLE table_state;
DROP TABLE recent_commands;
`

// Supervisors' own SQL may name the two tables that are gone.
const VIEWS = `
CREATE VIEW table_state AS
  SELECT tables.id, revision, round_id, shift_id, json_object(
      'game', game, 'dealer', dealer, 'roster', json(class_list), 'payFirst', json(iif(pay_first, 'true', 'false')),
      'calls', json(calls), 'players', json(players),
      'language', language, 'fourColours', json(iif(four_colours, 'true', 'false'))
    ) AS setup
  FROM tables LEFT JOIN sittings ON table_id = tables.id, school, devices, revisions
  WHERE tables.id = 1 AND devices.id = 'host' AND owner = 'ledger';

CREATE VIEW recent_commands AS
  SELECT revision % 64 AS slot, id, reply FROM replies
  WHERE revision > (SELECT revision FROM revisions WHERE owner = 'ledger') - 64;
`

interface Candidate {
  readonly id: number
  /** The round that may have been in progress when it was made. */
  readonly uid: string
  readonly isLatest: number
  readonly byTheClock: number
}

const CANDIDATES = `
WITH latest AS (
  SELECT id AS number, uid, started_at, (SELECT id FROM settlements WHERE round_id = rounds.id AND version = 1) AS settled,
    (SELECT max(id) FROM settlements WHERE round_id < rounds.id AND version = 1) AS previous
  FROM rounds WHERE id IN (
    (SELECT round_id FROM table_state),
    (SELECT max(id) FROM rounds WHERE game = 'indian-poker' AND source <> 'import'
      AND id IS NOT (SELECT round_id FROM table_state))
  ) AND game = 'indian-poker'
)
SELECT corrections.id, latest.uid, number = (SELECT max(number) FROM latest) AS isLatest, at > latest.started_at AS byTheClock
FROM latest, corrections JOIN settlements USING (id) JOIN rounds ON rounds.id = round_id
WHERE kind = 'correction' AND game = 'indian-poker' AND source <> 'import'
  AND corrections.id BETWEEN previous AND ifnull(settled, corrections.id)
GROUP BY corrections.id ORDER BY corrections.id`

/** Finds a seat whose noted chips are not what the corrections from `:first` on gave it. Those of round `:uid` itself are never noted. */
const DISAGREEMENT = `
SELECT seat FROM (
  SELECT value ->> 'seat' AS seat, (value ->> 'bought') - (value ->> 'amount') AS chips
  FROM table_state, json_each(setup, '$.carried."indian-poker".amends')
  UNION ALL
  SELECT seat, iif(seats.version = made.version, net, -net)
  FROM corrections JOIN settlements AS made USING (id) JOIN rounds ON rounds.id = made.round_id
    JOIN seats ON seats.round_id = made.round_id AND seats.version IN (made.version, made.version - 1)
  WHERE corrections.id >= :first AND game = 'indian-poker' AND source <> 'import' AND uid <> :uid
) GROUP BY seat HAVING sum(chips) <> 0`

/** The corrections made while one of the last rounds was dealt. A clock can be set back, so the chips that were noted decide. */
function deferredCorrections(database: Database): Candidate[] {
  const all = database.prepare<[], Candidate>(CANDIDATES).all()
  const latest = all.filter(({ isLatest }) => isLatest)
  const [oldest, newest] = [latest[0], latest.at(-1)]
  if (!oldest || !newest) return all.filter(({ byTheClock }) => byTheClock)
  const none = newest.id + 1
  const timed = latest.find(({ byTheClock }) => byTheClock)?.id ?? none
  const disagreement = database.prepare(DISAGREEMENT)
  const agreed = [timed, none, ...latest.map(({ id }) => id)].find(
    (first) => !disagreement.get({ first, uid: oldest.uid }),
  )
  return all.filter(({ id, isLatest, byTheClock }) => (isLatest ? id >= (agreed ?? timed) : byTheClock))
}

/** Version 1 noted chips owed to a stack outside the chain. Those owed from the latest round's own time need a record. */
function deferCorrections(database: Database, deferred: readonly Candidate[]): void {
  const head = database.prepare('SELECT lower(hex(hash)) FROM chain ORDER BY sequence DESC LIMIT 1').pluck()
  for (const { id, uid } of deferred) {
    const link = hash(
      'sha256',
      JSON.stringify(['tableside/1', head.get(), 'deferred_corrections', id, [uid]]),
    )
    database.prepare('INSERT INTO deferred_corrections VALUES (?, ?)').run(id, uid)
    database
      .prepare("INSERT INTO chain (kind, record_id, hash) VALUES ('deferred_corrections', ?, unhex(?))")
      .run(id, link)
  }
}

function guard(table: string, event: 'UPDATE' | 'DELETE'): string {
  return `CREATE TRIGGER ${table}_no_${event.toLowerCase()} BEFORE ${event} ON ${table}
  BEGIN SELECT RAISE(ABORT, 'final records are never changed'); END;`
}

/** Splits `table_state` among the school, the table, a trainee's sitting and the host's own screens. */
export const stateWithItsOwner: Migration = {
  up(database) {
    const deferred = deferredCorrections(database)
    const guards = FINAL_TABLES.flatMap((table) => [guard(table, 'UPDATE'), guard(table, 'DELETE')])
    database.exec([TABLES, BOOKS, PRACTICE, SCHOOL, EXAMS, TERM, MOVE, VIEWS, ...guards].join('\n'))
    deferCorrections(database, deferred)
  },
  standIns: { school: THE_SCHOOL, tables: THE_TABLE, sittings: THE_SITTING, devices: THE_DEVICE },
}
