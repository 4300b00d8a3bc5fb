/* Ops that read or add at computed positions, over arrays seen as [outer, axis, inner]. They
   return 0, 1 if memory ran out, or 2 for a position out of range. */

typedef struct {
    i64 width, outer, size, inner; /* of the array that is indexed */
    i64 count;                     /* positions along the axis */
    i64 outer_step, inner_step;    /* of the index: 0 where it is broadcast */
    i64 threads;
    char *x, *result;
    const i64 *index;
} indexing;

static indexing read_indexing(const i64 *code, const i64 *slots, char *const *table, i64 threads) {
    return (indexing){code[0], code[1], code[2], code[3], code[4], code[5], code[6], threads,
                      table[slots[0]], table[slots[2]], (const i64 *)table[slots[1]]};
}

#define EACH_OUTER(g) for (i64 o = g->outer * thread / g->threads; o < g->outer * (thread + 1) / g->threads; o++)

/* `dense` counts through one outer slice of the short side, and `sparse` is in the indexed one. */
#define EACH_POSITION(g, statement)                                                                \
    const i64 *index = g->index + o * g->outer_step, inner = g->inner, count = g->count;           \
    const u64 size = g->size;                                                                      \
    if (inner == 1) {                                                                              \
        for (i64 dense = 0; dense < count; dense++) {                                              \
            u64 sparse = index[dense];                                                             \
            if (sparse >= size) return 2;                                                          \
            statement;                                                                             \
        }                                                                                          \
    } else {                                                                                       \
        for (i64 row = 0, dense = 0; row < count; row++)                                           \
            for (i64 column = 0; column < inner; column++, dense++) {                              \
                u64 chosen = index[g->inner_step ? dense : row], sparse = chosen * inner + column; \
                if (chosen >= size) return 2;                                                      \
                statement;                                                                         \
            }                                                                                      \
    }

#define INDEXERS(T)                                                                                \
    static i64 gather_##T(const indexing *g, i64 thread) {                                         \
        EACH_OUTER(g) {                                                                            \
            const T *x = (const T *)g->x + o * g->size * g->inner;                                 \
            T *result = (T *)g->result + o * g->count * g->inner;                                  \
            EACH_POSITION(g, result[dense] = x[sparse])                                            \
        }                                                                                          \
        return 0;                                                                                  \
    }                                                                                              \
    static i64 scatter_slice_##T(const indexing *g, i64 o, double *sums) {                         \
        const T *x = (const T *)g->x + o * g->count * g->inner;                                    \
        i64 length = g->size * g->inner;                                                           \
        memset(sums, 0, length * sizeof *sums);                                                    \
        EACH_POSITION(g, sums[sparse] += x[dense])                                                 \
        T *result = (T *)g->result + o * length;                                                   \
        _Pragma("omp simd") for (i64 j = 0; j < length; j++) result[j] = sums[j];                  \
        return 0;                                                                                  \
    }                                                                                              \
    static i64 scatter_sum_##T(const indexing *g, i64 thread) {                                    \
        double *sums = (double *)allocated(g->size * g->inner * sizeof *sums);                     \
        i64 status = !sums;                                                                        \
        EACH_OUTER(g) if (!status) status = scatter_slice_##T(g, o, sums);                         \
        free(sums);                                                                                \
        return status;                                                                             \
    }                                                                                              \
    /* The index is a table of `inner` taps by `count` windows. The first maximum wins, or the     \
       last NaN. */                                                                                \
    static i64 window_argmax_##T(const indexing *g, i64 thread) {                                  \
        const i64 count = g->count, *table = g->index;                                             \
        EACH_OUTER(g) {                                                                            \
            const T *x = (const T *)g->x + o * g->size;                                            \
            i64 *result = (i64 *)g->result + o * count;                                            \
            for (i64 start = 0; start < count; start += BLOCK) {                                   \
                T best[BLOCK], value[BLOCK];                                                       \
                i64 length = least(BLOCK, count - start), *chosen = result + start;                \
                for (i64 j = 0; j < length; j++) best[j] = x[chosen[j] = table[start + j]];        \
                for (i64 tap = 1; tap < g->inner; tap++) {                                         \
                    const i64 *places = table + tap * count + start;                               \
                    for (i64 j = 0; j < length; j++) value[j] = x[places[j]];                      \
                    _Pragma("omp simd") for (i64 j = 0; j < length; j++) {                         \
                        int wins = (value[j] > best[j]) | (value[j] != value[j]);                  \
                        i64 place = places[j], earlier = chosen[j];                                \
                        best[j] = wins ? value[j] : best[j];                                       \
                        chosen[j] = wins ? place : earlier;                                        \
                    }                                                                              \
                }                                                                                  \
            }                                                                                      \
        }                                                                                          \
        return 0;                                                                                  \
    }

INDEXERS(float)
INDEXERS(double)

#define ENTRY(name)                                                                                \
    i64 run_##name(const i64 *code, const i64 *slots, char *const *table, i64 threads) {           \
        indexing g = read_indexing(code, slots, table, threads);                                   \
        i64 statuses[threads], worst = 0;                                                          \
        IN_PARALLEL(statuses[thread] = (g.width == 4 ? name##_float : name##_double)(&g, thread))  \
        for (i64 thread = 0; thread < threads; thread++) worst |= statuses[thread];                \
        return worst;                                                                              \
    }

ENTRY(gather) ENTRY(scatter_sum) ENTRY(window_argmax)
