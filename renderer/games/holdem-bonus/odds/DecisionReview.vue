<script setup lang="ts">
import { computed } from 'vue'
import { showAmount } from '#core/money/format.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { t } from '#renderer/ui/words/words.ts'

const { round } = defineProps<{ round: number }>()

const { data, current } = useQuery('odds.review', () => round)
const decisions = computed(() => (current.value ? data.value : undefined))
</script>

<template>
  <section v-if="decisions" class="box" data-test="best-play">
    <h2>{{ t('odds.review') }}</h2>
    <table v-if="decisions.length">
      <tbody>
        <tr v-for="({ seat, street, made, best, antes, cost }, index) in decisions" :key="index">
          <th>
            <span :class="{ 'for-readers': decisions[index - 1]?.seat === seat }">{{
              t('common.seat', { seat })
            }}</span>
          </th>
          <td>{{ t(`bet.${street}`) }} · {{ t(`decision.${made}`) }}</td>
          <td v-if="made === best" class="gain">✓ {{ t('odds.best') }}</td>
          <td v-else class="loss">
            {{
              t('odds.worse', {
                best: t(`decision.${best}`),
                amount: showAmount(cost),
                antes: antes.toFixed(3),
              })
            }}
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="soft">{{ t('odds.noneKnown') }}</p>
  </section>
</template>
