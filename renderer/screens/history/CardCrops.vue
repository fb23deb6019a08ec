<script setup lang="ts">
import { showCard } from '#core/cards/card.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { t } from '#renderer/ui/words/words.ts'

const { round } = defineProps<{ round: number }>()
const { data: crops } = useQuery('camera.crops', () => round)
</script>

<template>
  <section v-if="crops?.length" class="box" data-test="crops">
    <h2>{{ t('camera.crops') }}</h2>
    <div class="row">
      <figure v-for="{ card, jpeg } in crops" :key="card">
        <img :src="`data:image/jpeg;base64,${jpeg}`" :alt="t('camera.read', { card: showCard(card) })" />
        <figcaption>{{ showCard(card) }}</figcaption>
      </figure>
    </div>
  </section>
</template>

<style scoped>
figure {
  text-align: center;
}

img {
  display: block;
  border-radius: 6px;
}
</style>
