/* Moves a tile, which spans a view's last two axes, between a buffer and contiguous memory. */

#include <stdlib.h>
#include <string.h>

enum { MAX_RANK = 80, LANES = 16 };

/* A form is a limit, an offset, and a stride an axis. The first gives the position, and each
   further one is a bound of the mask. */
typedef struct { i64 rank, bounds; const i64 *shape, *forms; } view;

/* In the order of `MODES` in encoding.py. */
enum { LOAD, NUMBER, STORE, SET, SUM, PROD, MAX, MIN };

typedef struct {
    i64 mode, is_floating, width, size, fill; /* width in bytes; fill as the bits of an element */
    i64 depth;                                /* how many more views lie under the top one */
    view top;
    const i64 *under;
    char *data;
} operand;

typedef struct { i64 rows, columns, at[MAX_RANK]; } tile;
typedef struct { i64 start, stop; } range;

static inline i64 least(i64 a, i64 b) { return a < b ? a : b; }

static const i64 *read_view(const i64 *code, view *v) {
    *v = (view){code[0], code[1], code + 2, code + 2 + code[0]};
    return v->forms + (v->bounds + 1) * (v->rank + 2);
}

static const i64 *read_operand(const i64 *code, char *data, operand *o) {
    *o = (operand){code[0], code[1], code[2], code[3], code[4], code[5], .data = data};
    code = o->under = read_view(code + 6, &o->top);
    for (i64 level = 0; level < o->depth; level++) code = read_view(code, &(view){0});
    return code;
}

static inline const i64 *form(const view *v, i64 k) { return v->forms + k * (v->rank + 2); }
static inline i64 row_stride(const view *v, i64 k) { return form(v, k)[v->rank]; }
static inline i64 column_stride(const view *v, i64 k) { return form(v, k)[v->rank + 1]; }

static inline i64 value_at(const view *v, i64 k, const i64 *at) {
    const i64 *f = form(v, k);
    i64 value = f[1];
    for (i64 axis = 0; axis < v->rank; axis++) value += f[2 + axis] * at[axis];
    return value;
}

static void unravel(i64 flat, const i64 *shape, i64 rank, i64 *at) {
    for (i64 axis = rank - 1; axis >= 0; axis--) {
        at[axis] = flat % shape[axis];
        flat /= shape[axis];
    }
}

/* Counts up over the axes from `first` to before `stop`. False once it has gone round. */
static inline int advance(const i64 *shape, i64 first, i64 stop, i64 *at) {
    for (i64 axis = stop - 1; axis >= first; axis--) {
        if (++at[axis] < shape[axis]) return 1;
        at[axis] = 0;
    }
    return 0;
}

/* Keeps the j for which 0 <= value + step * j < limit. */
static inline void narrow(range *kept, i64 value, i64 step, i64 limit) {
    if (step < 0) value = limit - 1 - value, step = -step;
    i64 start = -value, stop = limit - value;
    if (step == 0) start = 0, stop = value >= 0 && value < limit ? kept->stop : 0;
    if (step > 1) start = (start + step - 1) / step, stop = (stop + step - 1) / step;
    if (start > kept->start) kept->start = start;
    if (stop < kept->stop) kept->stop = stop;
}

/* The unmasked part of a tile. False if that is no rectangle, so that it must go row by row. */
static inline int unmasked(const view *v, const tile *t, range *rows, range *columns) {
    *rows = (range){0, t->rows}, *columns = (range){0, t->columns};
    for (i64 k = 1; k <= v->bounds; k++) {
        i64 down = row_stride(v, k), across = column_stride(v, k);
        if (down && across && t->rows > 1) return 0;
        narrow(across ? columns : rows, value_at(v, k, t->at), across ? across : down, form(v, k)[0]);
    }
    if (columns->start >= columns->stop) rows->stop = 0;
    return 1;
}

/* A position in the top view, followed down to the buffer. Negative if a lower view masks it. */
static i64 followed(const operand *o, i64 position) {
    const i64 *code = o->under;
    i64 at[MAX_RANK];
    for (i64 level = 0; level < o->depth; level++) {
        view v;
        code = read_view(code, &v);
        unravel(position, v.shape, v.rank, at);
        for (i64 k = 1; k <= v.bounds; k++)
            if ((u64)value_at(&v, k, at) >= (u64)form(&v, k)[0]) return -1;
        position = value_at(&v, 0, at);
    }
    return position;
}

typedef void mover(const operand *, tile *, void *block);

static void row_by_row(mover *move, const operand *o, tile *t, char *block, i64 width) {
    i64 rows = t->rows, *row = t->at + o->top.rank - 2;
    t->rows = 1;
    for (i64 r = 0; r < rows; r++, ++*row) move(o, t, block + r * t->columns * width);
    t->rows = rows, *row -= rows;
}

/* Runs the rest for each unmasked row, with `near` in the block and `far` in the buffer. */
#define EACH_ROW(name, T, masked)                                                                  \
    range rows, columns;                                                                           \
    if (!unmasked(&o->top, t, &rows, &columns)) return row_by_row(name, o, t, block, sizeof(T));   \
    i64 count = columns.stop - columns.start, step = column_stride(&o->top, 0);                    \
    i64 down = row_stride(&o->top, 0), length = t->columns;                                        \
    if (count < length || rows.stop - rows.start < t->rows) masked;                                \
    i64 position = value_at(&o->top, 0, t->at) + rows.start * down + columns.start * step;         \
    T *restrict near = (T *)block + rows.start * length + columns.start;                           \
    T *restrict far = (T *)o->data + position;                                                     \
    for (i64 r = rows.start; r < rows.stop; r++, near += length, far += down, position += down)

#define EACH_COLUMN _Pragma("omp simd") for (i64 j = 0; j < count; j++)

#define MOVERS(T)                                                                                  \
    static void fill_##T(void *block, i64 count, T value) { EACH_COLUMN((T *)block)[j] = value; }  \
    static void load_##T(const operand *o, tile *t, void *block) {                                 \
        EACH_ROW(load_##T, T, fill_##T(block, t->rows * t->columns, o->fill)) {                    \
            if (o->depth) {                                                                        \
                for (i64 j = 0; j < count; j++) {                                                  \
                    i64 found = followed(o, position + j * step);                                  \
                    near[j] = found < 0 ? (T)o->fill : ((T *)o->data)[found];                      \
                }                                                                                  \
            } else if (step == 1) {                                                                \
                memcpy(near, far, count * sizeof(T));                                              \
            } else if (step == 0) {                                                                \
                fill_##T(near, count, *far);                                                       \
            } else {                                                                               \
                for (i64 j = 0; j < count; j++) near[j] = far[j * step];                           \
            }                                                                                      \
        }                                                                                          \
    }                                                                                              \
    static void store_##T(const operand *o, tile *t, void *block) {                                \
        EACH_ROW(store_##T, T, (void)0) {                                                          \
            if (step == 1) memcpy(far, near, count * sizeof(T));                                   \
            else for (i64 j = 0; j < count; j++) far[j * step] = near[j];                          \
        }                                                                                          \
    }

MOVERS(u8) MOVERS(u16) MOVERS(u32) MOVERS(u64)

#define BY_WIDTH(name, width)                                                                      \
    ((width) == 8 ? name##_u64 : (width) == 4 ? name##_u32 : (width) == 2 ? name##_u16 : name##_u8)

static void fill(void *block, i64 count, i64 width, i64 bits) {
    if (width == 8) fill_u64(block, count, bits);
    else if (width == 4) fill_u32(block, count, bits);
    else if (width == 2) fill_u16(block, count, bits);
    else fill_u8(block, count, bits);
}

#define sum_of(a, b) ((a) + (b))
#define prod_of(a, b) ((a) * (b))
#define max_of(a, b) (((a) > (b)) | ((a) != (a)) ? (a) : (b))
#define min_of(a, b) (((a) < (b)) | ((a) != (a)) ? (a) : (b))

#define FOLDER(how, T)                                                                             \
    static void how##_##T(const operand *o, tile *t, void *block) {                                \
        EACH_ROW(how##_##T, T, (void)0) {                                                          \
            if (step == 1) {                                                                       \
                EACH_COLUMN far[j] = how##_of(far[j], near[j]);                                    \
                continue;                                                                          \
            }                                                                                      \
            i64 j = 0;                                                                             \
            if (step == 0 && count >= LANES) {                                                     \
                T lane[LANES];                                                                     \
                memcpy(lane, near, sizeof lane);                                                   \
                for (j = LANES; j + LANES <= count; j += LANES)                                    \
                    _Pragma("omp simd") for (int l = 0; l < LANES; l++)                            \
                        lane[l] = how##_of(lane[l], near[j + l]);                                  \
                _Pragma("GCC unroll 4") for (int half = LANES / 2; half; half /= 2)                \
                    _Pragma("omp simd") for (int l = 0; l < half; l++)                             \
                        lane[l] = how##_of(lane[l], lane[l + half]);                               \
                *far = how##_of(*far, lane[0]);                                                    \
            }                                                                                      \
            for (; j < count; j++) far[j * step] = how##_of(far[j * step], near[j]);               \
        }                                                                                          \
    }

FOLDER(sum, float)
FOLDER(sum, double) FOLDER(prod, double) FOLDER(max, double) FOLDER(min, double)
FOLDER(sum, i64) FOLDER(prod, i64) FOLDER(max, i64) FOLDER(min, i64)

#ifdef _OPENMP
#define ON_THREADS _Pragma("omp parallel for schedule(static, 1) num_threads(threads)")
const i64 has_threads = 1;
#else
#define ON_THREADS
const i64 has_threads = 0;
#endif

/* One thread must not enter OpenMP at all: its pool does not survive a fork. */
#define IN_PARALLEL(call)                                                                          \
    if (threads > 1) {                                                                             \
        ON_THREADS for (i64 thread = 0; thread < threads; thread++) call;                          \
    } else {                                                                                       \
        i64 thread = 0;                                                                            \
        call;                                                                                      \
    }

static inline i64 padded(i64 count) { return (count + PACK - 1) / PACK * PACK; }
static char *allocated(i64 bytes) { return aligned_alloc(PACK, padded(bytes + 1)); }

/* Folds `count` contiguous elements into as many. */
static void fold_flat(mover *fold, void *into, void *from, i64 count) {
    const i64 forms[] = {0, 0, 0, 1};
    operand flat = {.top = {2, 0, NULL, forms}, .data = into};
    fold(&flat, &(tile){1, count}, from);
}
