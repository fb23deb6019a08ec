/** Without case, width, spaces or the invisible characters that come with pasted text. */
export function plainText(text: string): string {
  // Most text is plain ASCII, and normalising costs several times the rest.
  if (/^[!-~]*$/.test(text)) return text.toLowerCase()
  return text
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase()
}

/** Reads the words of a file as people write them: each key of `japanese`, or its translation. */
export function wordReader<Word extends string>(
  japanese: Readonly<Record<Word, string>>,
): (text: string) => Word | undefined {
  const words = new Map<string, Word>()
  for (const word of Object.keys(japanese) as Word[])
    words.set(plainText(word), word).set(japanese[word], word)
  return (text) => words.get(plainText(text))
}
