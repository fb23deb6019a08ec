// `npm run docs:calls` writes the end of docs/calls.md from the handler table. With `--check`, it fails if that is out of date.
import fs from 'node:fs'
import path from 'node:path'
import { format, resolveConfig } from 'prettier'
import ts from 'typescript'
import { known } from '#core/base/invariant.ts'
import { GAME_IDS } from '#core/games/games.ts'
import type { Handler } from '#service/calls/handler.ts'
import { HANDLERS } from '#service/handlers.ts'
import { describeType } from './describe-type.ts'

const ROOT = path.resolve(import.meta.dirname, '../..')
const PAGE = path.join(ROOT, 'docs/calls.md')
const MARK = '<!-- The rest is written by `npm run docs:calls`. -->'
const [TYPES, GAMES] = ['service/protocol.ts', 'core/games/games.ts'].map((file) => path.join(ROOT, file))

const { config } = ts.readConfigFile(path.join(ROOT, 'tsconfig.json'), (file) => ts.sys.readFile(file)) as {
  config: { compilerOptions: object }
}
const program = ts.createProgram(
  [known(TYPES)],
  ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options,
)
const checker = program.getTypeChecker()

function exported(file: string | undefined, name: string): ts.Type {
  const module = known(checker.getSymbolAtLocation(known(program.getSourceFile(known(file)))))
  return checker.getDeclaredTypeOfSymbol(known(checker.tryGetMemberInModuleExports(name, module), name))
}

function field(type: ts.Type, name: string): ts.Type {
  return checker.getTypeOfSymbol(known(type.getProperty(name), name))
}

function code(lines: readonly string[]): string {
  return ['```ts', ...lines, '```'].join('\n')
}

const signatures = exported(TYPES, 'Signatures')

function section(name: string, { kind, fresh, supervised, roles }: Handler): string {
  const comment = ts.displayPartsToString(
    known(signatures.getProperty(name)).getDocumentationComment(checker),
  )
  if (!comment) throw new Error(`The handler ${name} has no comment to describe it`)
  const [input, output] = ['input', 'output'].map((part) => field(field(signatures, name), part))
  const value = describeType(checker, known(output), 1)
  const needs = [fresh && '`revision`', supervised && '`unlock`'].filter(Boolean).join(' and ')
  return [
    `### ${name}`,
    `${comment} (A ${kind}${needs && `, which needs ${needs}`}.${roles ? ` Devices: ${roles.join(', ')}.` : ''})`,
    code([
      `type Input = ${describeType(checker, known(input), 2)}`,
      ...(value === 'nothing' ? [] : [`type Value = ${value}`]),
    ]),
  ].join('\n\n')
}

const facts = GAME_IDS.map((game) => {
  const type = field(field(exported(GAMES, 'Games'), game), 'fact')
  return `### Facts of ${game}\n\n${code([`type Fact = ${describeType(checker, type, 1)}`])}`
})
const calls = Object.entries<Handler>(HANDLERS)
  .sort(([one], [other]) => (one < other ? -1 : 1))
  .map(([name, handler]) => section(name, handler))

const present = fs.readFileSync(PAGE, 'utf8')
const page = await format(
  [present.slice(0, present.indexOf(MARK)) + MARK, '## The calls', ...calls, '## Facts', ...facts].join(
    '\n\n',
  ),
  { ...(await resolveConfig(PAGE)), filepath: PAGE },
)
if (!process.argv.includes('--check')) fs.writeFileSync(PAGE, page)
else if (page !== present) throw new Error('docs/calls.md is out of date: run `npm run docs:calls`')
