<script setup lang="ts">
import { computed, ref } from 'vue'
import { canUndo } from '#core/round/entries.ts'
import FitText from '../controls/FitText.vue'
import type { Desk, Tool } from '../desk/desk.ts'
import type { Notice } from '../desk/input-queue.ts'
import { bounceFilter } from '../keys/bounce.ts'
import { useService } from '../service/store.ts'
import { t } from '../words/words.ts'
import ConsoleLine, { type PhaseMark } from './ConsoleLine.vue'
import MoreDialog from './MoreDialog.vue'

export interface MainButton {
  readonly label: string
  /** It ends the round. */
  readonly final?: boolean
  /** There is more to do first. */
  readonly early?: boolean
  readonly run: () => unknown
}

/** What the dealer's hands do. */
interface Order {
  readonly text: string
  readonly tone: 'gain' | 'loss' | 'plain'
}

export interface PromptText {
  readonly title: string
  /** Under the title, and larger. */
  readonly order?: Order
  /** A second motion at the same seat, beside the title. */
  readonly also?: Order
  readonly hint: string
  /** What a dealer says to the table now. */
  readonly aloud?: () => string
}

/** The felt above, and below it the prompt, the pad for that prompt, and the buttons that every game has. */
const {
  desk,
  text,
  main,
  tools = [],
} = defineProps<{
  desk: Pick<Desk, 'live' | 'queue' | 'tools' | 'steps'>
  phases: readonly PhaseMark[]
  text: PromptText
  notice: Notice | null
  /** What Enter does, if anything. */
  main?: MainButton
  /** The console's own, beside the desk's. */
  tools?: readonly Tool[]
  /** One that this moment calls for, and so has a button of its own. */
  action?: Tool
  /** There is something to undo that is not yet an entry. */
  midEntry: boolean
  undo: () => unknown
}>()

const { push } = desk.queue
const dropBounce = bounceFilter()
const service = useService()
const speaks = computed(() => desk.live && service.table.setup.spokenCalls)
const call = computed(() => (speaks.value ? text.aloud?.() : undefined))
const more = ref(false)
const offered = computed(() =>
  [...desk.tools, ...tools].filter(({ keyOnly, disabled }) => !keyOnly && !disabled),
)

function pressMain({ detail }: MouseEvent): void {
  // Even a slow double tap must not end the round before its payout is read.
  if (main && (detail < 2 || !main.final)) push(main.run)
}

function choose(tool: Tool): void {
  more.value = false
  push(() => tool.run())
}
</script>

<template>
  <div class="frame" @mousedown.prevent>
    <div class="above"><slot name="felt" /></div>
    <ConsoleLine :queue="desk.queue" :notice :phases :call><slot name="line" /></ConsoleLine>
    <section class="panel" :aria-label="t('table.entry')" @click.capture="dropBounce">
      <div class="prompt">
        <div aria-live="polite" aria-atomic="true">
          <h1 v-if="text.order" class="with-order" data-test="prompt">
            <span class="soft">{{ text.title }}</span><span class="for-readers">{{
              t('common.labelled', { label: '', text: '' })
            }}</span
            ><FitText class="order" :class="text.order.tone" :text="text.order.text" :size="40" />
          </h1>
          <h1 v-else data-test="prompt">{{ text.title }}</h1>
          <b v-if="text.also" class="also" :class="text.also.tone" data-test="also">{{ text.also.text }}</b>
          <p :class="{ soft: !text.order }" data-test="hint">{{ text.hint }}</p>
        </div>
        <slot name="aside" />
      </div>
      <div class="pad"><slot /></div>
      <div class="buttons">
        <div class="pair">
          <button :disabled="!midEntry && !canUndo(desk.steps)" @click="push(undo)">
            {{ t('table.undo') }} <kbd>⌫</kbd>
          </button>
          <button aria-haspopup="dialog" @click="more = true">{{ t('table.more') }}</button>
        </div>
        <button
          v-if="action"
          class="action"
          :aria-pressed="action.on || undefined"
          @click="push(() => action?.run())"
        >
          {{ t(action.label) }} <kbd>{{ action.key }}</kbd>
        </button>
        <button
          v-if="main"
          class="main"
          :class="{ primary: !main.early }"
          data-test="main"
          @click="pressMain"
        >
          {{ main.label }} <kbd>Enter</kbd>
        </button>
      </div>
    </section>
    <MoreDialog v-if="more" :tools="offered" @choose="choose" @close="more = false" />
  </div>
</template>

<style scoped>
.frame {
  container: console / size;
  display: grid;
  grid-template: minmax(0, 1fr) var(--target) auto / minmax(0, 1fr);
  height: 100%;
}

/* Their sizes come from the grid, so a change in one need not measure the others. */
.above,
.panel > * {
  contain: size layout;
}

.panel {
  display: grid;
  grid-template: 185px / minmax(0, 1fr) 660px 232px;
  gap: 16px;
  padding: 3px 12px 8px 20px;
}

.prompt {
  position: relative;
  container-type: size;
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 4px;
}

h1 {
  margin-bottom: 3px;
  font-size: 28px;
  line-height: 1.2;
}

.with-order {
  margin-bottom: 0;
  font-size: 17px;
  line-height: 1.1;
}

.order {
  --room: 100cqw;

  display: block;
  font-weight: 800;
}

.also {
  position: absolute;
  top: 0;
  right: 0;
  font-size: 17px;
  line-height: 1.1;
}

.order::first-letter {
  text-transform: uppercase;
}

.prompt p {
  font-size: 16px;
  line-height: 1.28;
}

.pad {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.buttons {
  display: flex;
  flex-direction: column;
  gap: 6px;
}

.pair {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 6px;
}

.buttons :deep(button) {
  padding: 0 4px;
  font-size: 15px;
}

.buttons .main {
  flex: 1;
  flex-wrap: wrap;
  align-content: center;
  font-size: 19px;
}

@container console (width < 1280px) {
  .panel {
    grid-template-columns: minmax(0, 1fr) 596px 132px;
    gap: 8px;
    padding-inline: 10px 6px;
  }

  .pair kbd,
  .action kbd {
    display: none;
  }

  h1 {
    font-size: 21px;
  }

  .prompt p,
  .buttons :deep(button) {
    font-size: 13px;
  }

  /* Only a payout's explanation has to share its room with five cards. */
  .prompt p.soft {
    font-size: 15px;
  }

  .buttons .main {
    font-size: 17px;
  }
}

/* Held upright, there is height to spare: the pad has a row of its own. */
@container console (orientation: portrait) {
  .panel {
    grid-template: 185px clamp(185px, 22cqh, 300px) / minmax(0, 1fr) 172px;
    padding-inline: 6px;
  }

  .pad {
    grid-area: 2 / 1 / auto / -1;
  }
}
</style>
