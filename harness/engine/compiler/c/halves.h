/* float16 and bfloat16 as their bits, rounding to nearest even, with no branch to stop a vector. */
static inline u32 bits_of(float value) { return ((union { float f; u32 u; }){.f = value}).u; }
static inline float float_of(u32 bits) { return ((union { float f; u32 u; }){.u = bits}).f; }

static inline float from_bfloat16(u16 half) { return float_of((u32)half << 16); }

static inline u16 to_bfloat16(float value) {
    u32 bits = bits_of(value);
    return (value != value ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

static inline float from_float16(u16 half) {
    u32 size = half & 0x7fff;
    u32 normal = (size << 13) + (size >= 0x7c00 ? 224u << 23 : 112u << 23);
    u32 bits = size < 0x400 ? bits_of((float)(i32)size * 0x1p-24f) : normal;
    return float_of(bits | (u32)(half & 0x8000) << 16);
}

static inline u16 to_float16(float value) {
    u32 size = bits_of(value) & 0x7fffffff;
    u32 normal = (size - (112u << 23) + 0xfff + (size >> 13 & 1)) >> 13;
    /* Beside 0.5, a float's last place is that of a float16 denormal, so the addition rounds. */
    u32 denormal = bits_of(float_of(size) + 0.5f) - bits_of(0.5f);
    u32 half = size < 113u << 23 ? denormal : normal;
    half = size >= 143u << 23 ? 0x7c00 : half;
    half = size > 0x7f800000 ? 0x7e00 : half;
    return half | (bits_of(value) >> 16 & 0x8000);
}
