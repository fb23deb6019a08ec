/** Copies each receipt to memory that the page shares. */
addEventListener('message', ({ data: latest, ports: [receipts] }: MessageEvent<Uint16Array>) => {
  receipts?.addEventListener('message', ({ data: id }: MessageEvent<string>) =>
    latest.set(latest.map((_, at) => id.charCodeAt(at))),
  )
  receipts?.start()
})
