/** A way of writing a name, and the name that its person goes by today. */
export type Spelling = readonly [written: string, goesBy: string]

// Japanese, Chinese and Korean names are written with a space after the family name, or without.
const SPACE_IN_A_WORDLESS_SCRIPT =
  / (?=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}])|(?<=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}]) /gu

/** The same for two names that differ only in how they were typed: case, width, spacing or invisible marks. */
function keyOf(name: string): string {
  return name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\p{Dash}/gu, '-')
    .replace(/[\s・]+/g, ' ')
    .trim()
    .replace(SPACE_IN_A_WORDLESS_SCRIPT, '')
}

export function isSameName(one: string, other: string): boolean {
  return keyOf(one) === keyOf(other)
}

/** Each name that comes more than once, and so would be taken for one person. */
export function repeatedAmong(names: readonly string[]): string[] {
  const keys = names.map(keyOf)
  const isFirstOfSeveral = keys.map((key, at) => keys.indexOf(key) === at && keys.lastIndexOf(key) > at)
  return names.filter((_, at) => isFirstOfSeveral[at])
}

/** The name that was meant. An exact match comes first, because an older ledger may hold `ben` and `Ben` apart. */
export function matchName(typed: string, names: readonly string[]): string | undefined {
  const key = keyOf(typed)
  return names.includes(typed) ? typed : names.find((name) => keyOf(name) === key)
}

/** What the person whose name was typed goes by, if they are known. */
export function personNamed(typed: string, spellings: readonly Spelling[]): string | undefined {
  const written = matchName(
    typed,
    spellings.map(([each]) => each),
  )
  return spellings.find(([each]) => each === written)?.[1]
}

/** Also blind to accents, punctuation and the choice of kana. These can tell two people apart, so it only suggests. */
export function likenessOf(name: string): string {
  return keyOf(name)
    .normalize('NFD')
    .replace(/[\u0300-\u036f\p{P} ]/gu, '')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
}

export function groupedByLikeness<Person extends { readonly name: string }>(
  people: readonly Person[],
): Person[][] {
  const groups = new Map<string, Person[]>()
  for (const person of people) {
    const likeness = likenessOf(person.name)
    groups.set(likeness, [...(groups.get(likeness) ?? []), person])
  }
  return [...groups.values()]
}

/** The people with this in a name of theirs, those whose name starts with it first. */
export function searchNames(typed: string, spellings: readonly Spelling[]): string[] {
  const part = likenessOf(typed)
  const found = spellings
    .map(([written, goesBy]) => ({ goesBy, place: likenessOf(written).indexOf(part) }))
    .filter(({ place }) => place >= 0)
    .sort((one, other) => one.place - other.place)
  return [...new Set(found.map(({ goesBy }) => goesBy))]
}

/** Given every renaming in order: the names that went by `name` when it last stood on its own, itself first. */
export function namesMergedWith(name: string, renamings: readonly Spelling[]): string[] {
  const goesBy = new Map<string, string>()
  let followers: string[] = []
  for (const [written, next] of renamings) {
    if (written === name && (goesBy.get(name) ?? name) === name)
      followers = [...goesBy.keys()].filter((each) => each !== name && goesBy.get(each) === name)
    goesBy.set(written, next)
  }
  const keeper = goesBy.get(name)
  return [name, ...followers.filter((each) => each !== keeper && goesBy.get(each) === keeper)]
}
