/* Applies a function of the C library to a block: by its vector form where there is one. */

#if defined __AVX512F__
#define VECTOR_BYTES 64
#elif defined __AVX2__
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

const i64 vector_bytes = VECTOR_BYTES;

#define MAP(name) void name(const function *f, i64 count, const void *a, const void *b, void *result)
#define MAPS(T)                                                                                    \
    typedef T T##_vector __attribute__((vector_size(VECTOR_BYTES), aligned(sizeof(T))));           \
    MAP(map_##T) {                                                                                 \
        for (i64 i = 0; i < count; i++)                                                            \
            ((T *)result)[i] = ((T(*)(T))f->callee)(((const T *)a)[i]);                            \
    }                                                                                              \
    MAP(map_pairs_##T) {                                                                           \
        for (i64 i = 0; i < count; i++)                                                            \
            ((T *)result)[i] = ((T(*)(T, T))f->callee)(((const T *)a)[i], ((const T *)b)[i]);      \
    }                                                                                              \
    MAP(map_vectors_##T) {                                                                         \
        T##_vector (*callee)(T##_vector) = (T##_vector(*)(T##_vector))f->callee;                   \
        for (i64 i = 0; i < count / (i64)(VECTOR_BYTES / sizeof(T)); i++)                          \
            ((T##_vector *)result)[i] = callee(((const T##_vector *)a)[i]);                        \
    }

MAPS(float)
MAPS(double)
