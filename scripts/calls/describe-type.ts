import ts from 'typescript'

const MOST_LISTED = 14

/** A type as a reader of JSON needs it: objects are spelt out `depth` levels down, and brands are left off. */
export function describeType(checker: ts.TypeChecker, type: ts.Type, depth: number): string {
  if (type.flags & (ts.TypeFlags.Void | ts.TypeFlags.Undefined)) return 'nothing'
  if (type.flags & ts.TypeFlags.TemplateLiteral) return 'string'
  if (type.isIntersection() && type.types.some(({ flags }) => flags & ts.TypeFlags.Number)) return 'number'
  if (type.isUnion()) return describeUnion(checker, type, depth)
  if (checker.isArrayType(type) || checker.isTupleType(type)) {
    const item = describeType(checker, type.getNumberIndexType() ?? checker.getUnknownType(), depth)
    return /^[\w]+$|^\{[^]*\}$/.test(item) && !item.includes('} | {') ? `${item}[]` : `(${item})[]`
  }
  if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return checker.typeToString(type)
  if (depth === 0) return 'object'
  const fields = type.getProperties().map((field) => {
    const optional = field.flags & ts.SymbolFlags.Optional ? '?' : ''
    const name = /^\w+$/.test(field.name) ? field.name : JSON.stringify(field.name)
    return `${name}${optional}: ${describeType(checker, checker.getTypeOfSymbol(field), depth - 1)}`
  })
  const indexed = type.getStringIndexType()
  if (indexed) fields.push(`[key: string]: ${describeType(checker, indexed, depth - 1)}`)
  return `{ ${fields.join('; ')} }`
}

function describeUnion(checker: ts.TypeChecker, { types }: ts.UnionType, depth: number): string {
  const present = types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined))
  const words = present.filter((each) => each.isStringLiteral()).length
  const parts = present.map((each) => {
    if (each.flags & ts.TypeFlags.BooleanLiteral) return 'boolean'
    return each.isStringLiteral() && words > MOST_LISTED ? 'string' : describeType(checker, each, depth)
  })
  // The compiler's own order depends on what it happened to read first.
  const last = (part: string): number => Number(part === 'null')
  return [...new Set(parts)]
    .sort((one, other) => last(one) - last(other) || (one < other ? -1 : 1))
    .join(' | ')
}
