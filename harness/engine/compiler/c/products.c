/* Runs a sum of products as matrix multiplications, one for each index of its outer axes.
   An operand that BLAS cannot address, such as a convolution's windows, is packed first. */

typedef void gemm_function(const char *, const char *, const int *m, const int *n, const int *k,
                           const void *alpha, const void *a, const int *lda, const void *b,
                           const int *ldb, const void *beta, void *c, const int *ldc);

typedef struct { i64 is_packed, is_transposed, leading, size; operand o; } matrix;

/* C[m, n] += A[m, k] B[k, n], column-major. Each product is cut into `parts` along m or n. */
typedef struct {
    i64 outer_rank, outer_count, m, n, k, parts, cuts_rows;
    i64 adds;     /* C must start from zero, since it is not written exactly once */
    i64 collides; /* threads may meet in C, so each has a copy of its own */
    matrix matrices[3];
    gemm_function *gemm;
    i64 threads, room;
    char *scratch;
} products;

static void each_plane(mover *move, const operand *o, i64 outer_rank, tile *t, char *block) {
    const view *v = &o->top;
    t->rows = v->shape[v->rank - 2], t->columns = v->shape[v->rank - 1];
    do {
        move(o, t, block);
        block += t->rows * t->columns * o->width;
    } while (advance(v->shape, outer_rank, v->rank - 2, t->at));
}

static mover *adder(i64 width) { return width == 4 ? sum_float : sum_double; }

static char *own_result(const products *p, i64 thread) {
    const operand *c = &p->matrices[2].o;
    if (!p->collides || !thread) return c->data;
    return p->scratch + (thread + 1) * p->room - padded(c->size * c->width);
}

static void multiply_share(const products *p, i64 thread) {
    static const float floats[] = {0, 1};
    static const double doubles[] = {0, 1};
    matrix own[] = {p->matrices[0], p->matrices[1], p->matrices[2]}, *c = own + 2;
    i64 width = c->o.width, tasks = p->outer_count * p->parts, held[2];
    const char *numbers = width == 4 ? (const char *)floats : (const char *)doubles;
    c->o.data = own_result(p, thread);
    if (p->collides) memset(c->o.data, 0, c->o.size * width);
    i64 first = tasks * thread / p->threads, stop = tasks * (thread + 1) / p->threads;
    for (i64 task = first; task < stop; task++) {
        tile t = {0};
        unravel(task / p->parts, c->o.top.shape, p->outer_rank, t.at);
        char *data[3], *room = p->scratch + thread * p->room;
        for (int x = 0; x < 3; x++) {
            const operand *o = &own[x].o;
            i64 position = value_at(&o->top, 0, t.at);
            data[x] = own[x].is_packed ? room : o->data + position * width;
            if (!own[x].is_packed || x == 2) continue;
            if (task == first || held[x] != position || o->top.bounds)
                each_plane(BY_WIDTH(load, width), o, p->outer_rank, &t, room);
            held[x] = position, room += padded(own[x].size * width);
        }
        i64 whole = p->cuts_rows ? p->m : p->n, part = task % p->parts;
        i64 start = whole * part / p->parts, length = whole * (part + 1) / p->parts - start;
        const matrix *cut = own + !p->cuts_rows;
        data[cut - own] += start * width * (p->cuts_rows == cut->is_transposed ? cut->leading : 1);
        data[2] += start * width * (p->cuts_rows ? 1 : c->leading);
        int m = p->cuts_rows ? length : p->m, n = p->cuts_rows ? p->n : length, k = p->k;
        int leading[] = {own[0].leading, own[1].leading, c->leading};
        p->gemm(own[0].is_transposed ? "T" : "N", own[1].is_transposed ? "T" : "N", &m, &n, &k,
                numbers + width, data[0], leading, data[1], leading + 1,
                numbers + width * (p->adds && !c->is_packed), data[2], leading + 2);
        if (c->is_packed) each_plane(adder(width), &c->o, p->outer_rank, &t, data[2]);
    }
}

/* Returns 0, or 1 if memory ran out. */
i64 run_products(const i64 *code, const i64 *slots, char *const *table, i64 threads,
                 gemm_function *gemm) {
    products p = {code[0], code[1], code[2], code[3], code[4], code[5], code[6], code[7], code[8],
                  .gemm = gemm, .threads = threads};
    code += 9;
    for (int x = 0; x < 3; x++) {
        matrix *m = p.matrices + x;
        *m = (matrix){code[0], code[1], code[2], code[3]};
        code = read_operand(code + 4, table[slots[x]], &m->o);
        if (m->is_packed) p.room += padded(m->size * m->o.width);
    }
    const operand *c = &p.matrices[2].o;
    p.collides = p.collides && threads > 1;
    if (p.collides) p.room += padded(c->size * c->width);
    if (!(p.scratch = allocated(threads * p.room))) return 1;
    if (p.adds && !p.collides) memset(c->data, 0, c->size * c->width);
    IN_PARALLEL(multiply_share(&p, thread))
    for (i64 thread = 1; thread < threads && p.collides; thread++)
        fold_flat(adder(c->width), c->data, own_result(&p, thread), c->size);
    free(p.scratch);
    return 0;
}
