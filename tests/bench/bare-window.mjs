// The baseline for the desktop benchmarks: a window whose page only echoes a key.
import { app, BrowserWindow } from 'electron'

const PAGE =
  '<h1 data-test="prompt">Ready</h1><script>onkeydown = (event) => (document.querySelector("h1").textContent = event.key + event.timeStamp)</script>'

void app
  .whenReady()
  .then(() =>
    new BrowserWindow({ width: 1366, height: 768, useContentSize: true }).loadURL(`data:text/html,${PAGE}`),
  )
