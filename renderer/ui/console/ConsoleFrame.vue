<script setup lang="ts">
import { type Desk, REMEDY_KEY } from '../desk/desk.ts'
import { bounceFilter } from '../keys/bounce.ts'
import { t } from '../words/words.ts'
import ToolButtons from './ToolButtons.vue'

export interface MainButton {
  readonly label: string
  readonly disabled?: boolean
  /** It ends the round. */
  readonly final?: boolean
  readonly run: () => unknown
}

/** The felt above, and below it the prompt, the pad for that prompt, and the buttons that every game has. */
const { desk, main } = defineProps<{
  desk: Pick<Desk, 'queue' | 'tools'>
  phases: readonly { readonly label: string; readonly current: boolean }[]
  title: string
  hint: string
  main: MainButton
  canUndo: boolean
  undo: () => unknown
}>()

const { notice, push } = desk.queue

const dropBounce = bounceFilter()

function pressMain({ detail }: MouseEvent): void {
  // Even a slow double tap must not end the round before its payout is read.
  if (detail < 2 || !main.final) push(main.run)
}
</script>

<template>
  <div class="frame" @mousedown.prevent>
    <div class="above">
      <slot name="felt" />
      <div v-if="notice" class="notice row" :class="notice.tone" role="alert">
        <p>{{ notice.text() }}</p>
        <button v-if="notice.remedy" @click="push(notice.remedy.run)">
          {{ t(notice.remedy.label) }} <kbd>{{ REMEDY_KEY }}</kbd>
        </button>
      </div>
    </div>
    <section class="panel" :aria-label="t('table.entry')" @click.capture="dropBounce">
      <div class="prompt">
        <ol>
          <li v-for="phase in phases" :key="phase.label" :aria-current="phase.current ? 'step' : undefined">
            {{ phase.label }}
          </li>
        </ol>
        <div aria-live="polite" aria-atomic="true">
          <h1 data-test="prompt">{{ title }}</h1>
          <p class="soft" data-test="hint">{{ hint }}</p>
        </div>
        <slot name="tabs" />
      </div>
      <div class="pad"><slot /></div>
      <div class="buttons">
        <ToolButtons :desk />
        <button class="wide undo" data-repeats :disabled="!canUndo" @click="push(undo)">
          {{ t('table.undo') }} <kbd>⌫</kbd>
        </button>
        <button class="wide primary" :disabled="main.disabled" data-test="main" @click="pressMain">
          {{ main.label }} <kbd>Enter</kbd>
        </button>
      </div>
    </section>
  </div>
</template>

<style scoped>
.frame {
  container: console / size;
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
}

/* Their sizes come from the grid, so a change in one need not measure the others. */
.above,
.panel > * {
  contain: size layout;
}

.above {
  position: relative;
}

.notice {
  position: absolute;
  bottom: 4px;
  left: 12px;
  flex-wrap: nowrap;
  max-width: calc(100% - 24px);
  box-shadow: 0 4px 20px rgb(0 0 0 / 50%);
  font-size: 18px;
  font-weight: 600;
}

.panel {
  display: grid;
  grid-template: 185px / minmax(0, 1fr) 640px 224px;
  gap: 16px;
  padding: 10px 12px 10px 20px;
}

.prompt {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 4px;
}

ol {
  display: flex;
  gap: 14px;
  margin: 0;
  padding: 0;
  color: var(--faint);
  font-size: 13px;
  list-style: none;
  white-space: nowrap;
}

li[aria-current] {
  color: var(--gold);
  font-weight: 700;
}

h1 {
  margin-bottom: 3px;
  font-size: 25px;
  line-height: 1.2;
}

.prompt p {
  font-size: 15px;
  line-height: 1.3;
}

.pad {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.buttons {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 3px;
}

.undo {
  grid-row: 3;
}

.wide {
  grid-column: span 2;
  padding: 0 4px;
  font-size: 17px;
}

@container console (width < 1280px) {
  .panel {
    grid-template-columns: minmax(0, 1fr) 596px 132px;
    gap: 8px;
    padding-inline: 10px 6px;
  }

  ol,
  .buttons kbd {
    display: none;
  }

  .prompt {
    grid-template-rows: minmax(0, 1fr) auto;
  }

  h1 {
    font-size: 19px;
  }

  .prompt p {
    font-size: 13px;
  }
}
</style>
