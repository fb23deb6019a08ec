/** What each top folder may import. The screens take only types from the service. */
const LAYERS = {
  core: [],
  locales: ['core'],
  db: ['core'],
  vision: ['core'],
  service: ['core', 'db', 'locales'],
  web: ['core', 'service'],
  electron: ['core', 'locales', 'service', 'web'],
  cli: ['core', 'locales', 'service', 'vision', 'web'],
  renderer: ['core', 'locales', 'service', 'vision'],
  scripts: ['core', 'locales', 'service', 'cli', 'web'],
}

/** A folder's children, highest first. Each may import only those to its right, and `a|b` not each other. */
const ORDER = {
  core: 'books|school table games practice drills|device round cards|money base',
  'core/games': 'holdem-bonus|indian-poker',
  'core/games/holdem-bonus': 'practice drills|odds|payout-sheet|simulated play',
  'core/games/indian-poker': 'practice simulated play',
  locales: 'records games wording phrases',
  'locales/games': 'holdem-bonus|indian-poker',
  'locales/phrases': 'holdem-bonus|indian-poker general',
  db: 'migrations',
  service:
    'exams|school|term demo access ledger transfer holdem-bonus table training history|people|practice|shifts|settings camera rounds jobs calls files system',
  cli: 'commands|holdem-bonus setup|terminal',
  web: 'loopback|shared calls',
  renderer: 'app screens games ui',
  'renderer/screens': 'help|history|pit|school|table|training|verify',
  'renderer/screens/training': 'classes exams practice record',
  'renderer/games': 'holdem-bonus|indian-poker',
  'renderer/games/holdem-bonus': 'console|drills|rulings|verify rules felt|odds keying',
  'renderer/games/holdem-bonus/keying': 'moves state',
  'renderer/games/indian-poker': 'keying',
  'renderer/ui':
    'console|ledger|people|print|questions school camera desk|felt|rules cards|controls|keys|money service styles|words',
  scripts: 'calls|holdem-bonus',
}

const A_GAME = '/(holdem-bonus|indian-poker)/'
const LISTS_OF_GAMES = [
  'core/games/games.ts',
  'core/games/drills.ts',
  'core/games/practice.ts',
  'locales/games/games.ts',
  'locales/phrases/catalogue.ts',
  'service/handlers.ts',
  'service/transfer/export.ts',
  'cli/main.ts',
  'renderer/games/games.ts',
]

const OURS = `^(${Object.keys(LAYERS).join('|')})/`
const rule = (name, from, to) => ({ name, severity: 'error', from, to })
const packages = (names) => ({ path: `node_modules/(${names})/` })

function orderRules([folder, order]) {
  const ranks = order.split(' ')
  const inside = `^${folder}/`
  return [
    // The files beside the children assemble them, so a child never imports one.
    ...ranks.map((rank, index) =>
      rule(
        `wrong-way-in-${folder}`,
        { path: `${inside}(${rank})/` },
        { path: inside, pathNot: `${inside}(${['$1', ...ranks.slice(index + 1)].join('|')})/` },
      ),
    ),
    rule(`not-in-the-order-of-${folder}`, {}, { path: `${inside}(?!(${ranks.join('|')})/)[^/]+/` }),
  ]
}

const ordered = Object.keys(ORDER).join('|')

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    rule('circle', {}, { circular: true }),
    rule('unresolved', {}, { couldNotResolve: true }),
    ...Object.entries(LAYERS).map(([layer, allowed]) =>
      rule(
        'wrong-layer',
        { path: `^${layer}/` },
        { path: OURS, pathNot: `^(${[layer, ...allowed].join('|')})/` },
      ),
    ),
    ...Object.entries(ORDER).flatMap(orderRules),
    rule('folders-without-an-order', {}, { path: OURS, pathNot: `^((${ordered})/)?[^/]+/[^/]+$` }),
    rule('a-game-is-a-room', { pathNot: [A_GAME, ...LISTS_OF_GAMES] }, { path: A_GAME }),
    rule('one-game-in-another', { path: A_GAME }, { path: A_GAME, pathNot: '/$1/' }),
    rule(
      'service-in-a-screen',
      { path: '^renderer/' },
      { path: '^service/', dependencyTypesNot: ['type-only'] },
    ),
    rule('node-in-shared-code', { path: '^(core|locales|vision|renderer)/' }, { dependencyTypes: ['core'] }),
    rule('sql-outside-db', { pathNot: '^db/' }, packages('better-sqlite3|@types/better-sqlite3')),
    rule('vue-outside-renderer', { pathNot: '^renderer/' }, packages('vue[^/]*|pinia')),
    rule('electron-outside-its-host', { pathNot: '^(electron|cli|scripts)/' }, packages('electron')),
    rule(
      'migration-not-frozen',
      { path: '^db/migrations/\\d' },
      { path: OURS, pathNot: '^db/migrations/migration\\.ts$' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
}
