<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { feltOf } from '#core/games/felt-of.ts'
import { GAME_IDS, type GameId } from '#core/games/games.ts'
import { screensOf } from '#renderer/games/games.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const route = useRoute()
const router = useRouter()
const service = useService()

const wanted = computed(() => Number(route.query.round) || undefined)
const { data: found, problem } = useQuery('round.detail', () => wanted.value)
const round = computed(() => (found.value?.number === wanted.value ? found.value : undefined))
const chosen = ref(service.table.round.game)
const game = computed(() => round.value?.game ?? chosen.value)
const fresh = ref(0)

async function start(next: GameId): Promise<void> {
  await router.replace({ query: {} })
  chosen.value = next
  fresh.value++
}
</script>

<template>
  <div class="row">
    <button v-for="each in GAME_IDS" :key="each" :aria-pressed="each === game" @click="start(each)">
      {{ t(`game.${each}`) }}
    </button>
    <h2 v-if="round">{{ t('verify.whatIfOf', { round: round.number }) }}</h2>
    <span class="grow" />
    <button @click="start(game)">{{ t('verify.clear') }}</button>
  </div>
  <ProblemNote :text="problem" />
  <component
    :is="screensOf(game).verifier"
    v-if="round || !wanted"
    :key="`${wanted} ${fresh}`"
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
</style>
