/* What generated kernels and the runtime agree on. It includes nothing, to compile quickly. */
typedef __INT8_TYPE__ i8;
typedef __INT16_TYPE__ i16;
typedef __INT32_TYPE__ i32;
typedef __INT64_TYPE__ i64;
typedef __UINT8_TYPE__ u8;
typedef __UINT16_TYPE__ u16;
typedef __UINT32_TYPE__ u32;
typedef __UINT64_TYPE__ u64;

/* A kernel gets at most BLOCK elements, padded to whole packs. No loop then has a scalar tail, in
   which a function might round differently from its vector form. */
enum { BLOCK = 512, PACK = 64 };

typedef struct function {
    void (*map)(const struct function *, i64 count, const void *a, const void *b, void *result);
    void (*callee)(void);
} function;

#define KERNEL(name) void name(i64 packs, void *const *operands, const function *math)
#define EACH(i) _Pragma("omp simd") for (i64 i = 0; i < packs * PACK; i++)
#define CALL(slot, a, b, result) math[slot].map(math + slot, packs * PACK, a, b, result)
#define ALIGNED __attribute__((aligned(64)))
