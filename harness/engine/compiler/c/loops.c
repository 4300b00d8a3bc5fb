/* Runs a generated kernel over its loops, a tile at a time. */

typedef KERNEL(kernel_function);

typedef struct {
    kernel_function *kernel;
    const function *math;
    i64 count, tile_rows, tile_columns, rank, threads;
    const i64 *shape;
    operand *operands;
    char **totals; /* of a fold: for each thread, a copy of the result in 64 bits */
    char *scratch;
} loops;

static mover *folder(const operand *o) {
    static mover *const table[2][4] = {
        {sum_i64, prod_i64, max_i64, min_i64}, {sum_double, prod_double, max_double, min_double}};
    return table[o->is_floating][o->mode - SUM];
}

static int lies_flat(const operand *o, const tile *t) {
    const view *v = &o->top;
    return !v->bounds && !o->depth && o->mode < SUM && t->rows * t->columns % PACK == 0 &&
           column_stride(v, 0) == 1 && (t->rows == 1 || row_stride(v, 0) == t->columns);
}

static void run_share(const loops *l, i64 thread) {
    i64 rank = l->rank, count = l->count, room = padded(l->tile_rows * l->tile_columns) * 8;
    i64 grid[MAX_RANK], cell[MAX_RANK], tiles = 1;
    for (i64 axis = 0; axis < rank; axis++) {
        i64 side = axis == rank - 1 ? l->tile_columns : axis == rank - 2 ? l->tile_rows : 1;
        tiles *= grid[axis] = (l->shape[axis] + side - 1) / side;
    }
    char *scratch = memset(l->scratch + thread * count * room, 0, count * room);
    operand own[count];
    void *blocks[count];
    struct { i64 position, rows, columns; } held[count];
    for (i64 k = 0; k < count; k++) {
        own[k] = l->operands[k], held[k].rows = 0, blocks[k] = own[k].data;
        if (own[k].mode >= SUM) {
            own[k].data = l->totals[k] + thread * padded(own[k].size) * 8;
            fill(own[k].data, own[k].size, 8, own[k].fill);
        }
    }
    if (!tiles) return;
    i64 first = tiles * thread / l->threads, stop = tiles * (thread + 1) / l->threads;
    unravel(first, grid, rank, cell);
    for (i64 number = first; number < stop; number++, advance(grid, 0, rank, cell)) {
        tile t;
        for (i64 axis = 0; axis < rank; axis++) t.at[axis] = cell[axis];
        t.rows = least(l->tile_rows, l->shape[rank - 2] - (t.at[rank - 2] *= l->tile_rows));
        t.columns = least(l->tile_columns, l->shape[rank - 1] - (t.at[rank - 1] *= l->tile_columns));
        for (i64 k = 0; k < count; k++) {
            const operand *o = own + k;
            if (o->mode == NUMBER) continue;
            i64 position = value_at(&o->top, 0, t.at);
            if (lies_flat(o, &t)) {
                blocks[k] = o->data + position * o->width;
                continue;
            }
            blocks[k] = scratch + k * room;
            /* What is broadcast over the outer axes is still there from the last tile. */
            int is_held = held[k].rows == t.rows && held[k].columns == t.columns &&
                          held[k].position == position && !o->top.bounds;
            if (o->mode != LOAD || is_held) continue;
            BY_WIDTH(load, o->width)(o, &t, blocks[k]);
            held[k].position = position, held[k].rows = t.rows, held[k].columns = t.columns;
        }
        l->kernel(padded(t.rows * t.columns) / PACK, blocks, l->math);
        for (i64 k = 0; k < count; k++) {
            const operand *o = own + k;
            if (o->mode >= STORE && blocks[k] == scratch + k * room)
                (o->mode >= SUM ? folder(o) : BY_WIDTH(store, o->width))(o, &t, blocks[k]);
        }
    }
}

static void finish_fold(const operand *o, char *totals, i64 threads) {
    i64 count = o->size;
    for (i64 thread = 1; thread < threads; thread++)
        fold_flat(folder(o), totals, totals + thread * padded(count) * 8, count);
#define NARROWED(To, From) { EACH_COLUMN((To *)o->data)[j] = ((From *)totals)[j]; }
    if (o->width == 8) memcpy(o->data, totals, count * 8);
    else if (o->is_floating) NARROWED(float, double)
    else if (o->width == 4) NARROWED(u32, i64)
    else if (o->width == 2) NARROWED(u16, i64)
    else NARROWED(u8, i64)
}

/* Returns 0, or 1 if memory ran out. Operand k is at `table[slots[k]]`. */
i64 run_loops(const i64 *code, const i64 *slots, char *const *table, i64 threads,
              kernel_function *kernel, const function *math) {
    i64 count = code[0], failed = 0;
    operand operands[count];
    char *totals[count];
    loops l = {kernel, math, count, code[1], code[2], .threads = threads, .operands = operands,
               .totals = totals};
    code += 3;
    for (i64 k = 0; k < count; k++) {
        operand *o = operands + k;
        code = read_operand(code, table[slots[k]], o);
        totals[k] = o->mode >= SUM ? allocated(threads * padded(o->size) * 8) : NULL;
        failed |= o->mode >= SUM && !totals[k];
        if (o->mode == SET) fill(o->data, o->size, o->width, o->fill);
    }
    l.rank = operands[0].top.rank, l.shape = operands[0].top.shape;
    l.scratch = allocated(threads * count * padded(l.tile_rows * l.tile_columns) * 8);
    failed |= !l.scratch;
    if (!failed) IN_PARALLEL(run_share(&l, thread))
    for (i64 k = 0; k < count; k++) {
        if (totals[k] && !failed) finish_fold(operands + k, totals[k], threads);
        free(totals[k]);
    }
    free(l.scratch);
    return failed;
}
