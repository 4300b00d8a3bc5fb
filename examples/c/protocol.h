/* The subject's end of docs/protocol.md, for float32 and float64 on a little-endian machine. */
#ifndef PROTOCOL_H
#define PROTOCOL_H

#include "json.h"

enum { MAX_RANK = 16 };

typedef enum { FLOAT32, FLOAT64 } Dtype;

/* Row-major, with no gaps. The data lives until the request is answered. */
typedef struct {
    Dtype dtype;
    int rank;
    size_t shape[MAX_RANK];
    size_t size;
    void *data;     /* float or double */
    bool is_number; /* a plain number of the call, held as 0-d float64; it gets no gradient */
} Tensor;

typedef struct {
    bool backward;
    Json args, kwargs, cotangents;
} Call;

/* `run` answers a call with exactly one of the reply functions. It is handed `rule`, so that
 * one loop can serve many ops. */
typedef struct {
    const char *name;
    void (*run)(const Call *call, const void *rule);
    const void *rule;
} Op;

/* Answers requests until the input ends. */
void serve(const char *name, const Op *ops, size_t count);

/* An item of a call's `args` or `cotangents`. */
Tensor tensor_at(Json list, size_t index);

Tensor zeros(Dtype dtype, int rank, const size_t *shape);
double get(const Tensor *tensor, size_t index);
void set(Tensor *tensor, size_t index, double value);

/* The outputs of a forward call, or the gradients of a backward one. */
void reply_tensors(const Call *call, const Tensor *tensors, size_t count);
/* `why` goes into JSON as it is, so it must hold no quote, backslash or line break. */
void reply_error(const char *why);
void reply_unsupported(const char *why);

#endif
