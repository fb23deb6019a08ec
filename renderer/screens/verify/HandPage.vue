<script setup lang="ts">
import { watchImmediate } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { feltOf } from '#core/games/felt-of.ts'
import { GAME_IDS, type GameId } from '#core/games/games.ts'
import { screensOf } from '#renderer/games/games.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { discardDrafts, hasDrafts, useDraft } from '#renderer/ui/service/draft.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const route = useRoute()
const router = useRouter()
const service = useService()

const shown = useDraft<{ game: GameId; round?: number }>('verify', () => ({ game: service.table.round.game }))
// The header's link names no round, and comes back to the one that was being varied.
watchImmediate(
  () => Number(route.query.round),
  (asked) => asked && (shown.value.round = asked),
)

const { data: found, problem } = useQuery('round.detail', () => shown.value.round)
const round = computed(() => (found.value?.number === shown.value.round ? found.value : undefined))
const game = computed(() => round.value?.game ?? shown.value.game)
/** Each game keeps its own hand, and so does each settlement of a round. */
const drafts = computed(
  () => `verify/${round.value ? `${round.value.number}.${round.value.current.version}` : game.value}`,
)
const fresh = ref(0)

async function choose(next: GameId): Promise<void> {
  shown.value = { game: next }
  await router.replace({ query: {} })
}

function discard(): void {
  discardDrafts(drafts.value)
  fresh.value++
}

async function startAgain(): Promise<void> {
  await choose(game.value)
  discard()
}
</script>

<template>
  <div class="row">
    <button v-for="each in GAME_IDS" :key="each" :aria-pressed="each === game" @click="choose(each)">
      {{ t(`game.${each}`) }}
    </button>
    <h2 v-if="round">{{ t('verify.whatIfOf', { round: round.number }) }}</h2>
    <template v-if="round && hasDrafts(drafts)">
      <span class="tag">{{ t('verify.varied') }}</span>
      <button @click="discard">{{ t('verify.asDealt') }}</button>
    </template>
    <span class="grow" />
    <button @click="startAgain">{{ t('verify.clear') }}</button>
  </div>
  <ProblemNote :text="problem" />
  <component
    :is="screensOf(game).verifier"
    v-if="round || !shown.round"
    :key="`${drafts} ${fresh}`"
    :drafts
    :rules="round?.rules ?? service.table.settings.rules[game]"
    :from="round && feltOf(round)"
  />
</template>

<style>
/* Each game's verifier: what was dealt, beside what is due. */
.verifier {
  display: grid;
  grid-template-columns: minmax(632px, 1.15fr) minmax(0, 1fr);
  align-items: start;
  gap: 16px;
}

@media (width < 1000px) {
  .verifier {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
