/** English, then Japanese. They stand side by side so that neither can be left out. */
export type Phrase = readonly [english: string, japanese: string]

export type Phrases = Readonly<Record<string, Phrase>>

/** Files a group of phrases under `prefix.key`. */
export function section<Prefix extends string, Group extends Phrases>(
  prefix: Prefix,
  group: Group,
): { [Key in keyof Group & string as `${Prefix}.${Key}`]: Phrase } {
  return Object.fromEntries(
    Object.entries(group).map(([key, phrase]) => [`${prefix}.${key}`, phrase]),
  ) as never
}
