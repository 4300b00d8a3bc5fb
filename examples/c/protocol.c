#include "protocol.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const DTYPE_NAMES[] = {"float32", "float64"};
static const size_t DTYPE_BYTES[] = {sizeof(float), sizeof(double)};

typedef struct Block {
    struct Block *next;
    max_align_t bytes[];
} Block;

static Block *blocks; /* all that the current request has allocated */
static char *request_data;
static size_t request_data_bytes;
static char reply_json[1 << 16];
static size_t reply_json_bytes;

static _Noreturn void stop(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(EXIT_FAILURE);
}

static void *allocate(size_t bytes) {
    Block *block = calloc(1, sizeof(Block) + bytes);
    if (!block) stop("out of memory");
    block->next = blocks;
    blocks = block;
    return block->bytes;
}

static void free_blocks(void) {
    for (Block *next; blocks; blocks = next) {
        next = blocks->next;
        free(blocks);
    }
}

/* Tensors */

static size_t bytes_of(const Tensor *tensor) { return tensor->size * DTYPE_BYTES[tensor->dtype]; }

Tensor zeros(Dtype dtype, int rank, const size_t *shape) {
    Tensor tensor = {.dtype = dtype, .rank = rank, .size = 1};
    for (int axis = 0; axis < rank; axis++) {
        tensor.shape[axis] = shape[axis];
        tensor.size *= shape[axis];
    }
    tensor.data = allocate(bytes_of(&tensor));
    return tensor;
}

double get(const Tensor *tensor, size_t index) {
    if (tensor->dtype == FLOAT32) return ((const float *)tensor->data)[index];
    return ((const double *)tensor->data)[index];
}

void set(Tensor *tensor, size_t index, double value) {
    if (tensor->dtype == FLOAT32) ((float *)tensor->data)[index] = (float)value;
    else ((double *)tensor->data)[index] = value;
}

static Dtype dtype_named(Json name) {
    for (Dtype dtype = FLOAT32; dtype <= FLOAT64; dtype++)
        if (json_is(name, DTYPE_NAMES[dtype])) return dtype;
    stop("a tensor has a dtype that hello did not list");
}

Tensor tensor_at(Json list, size_t index) {
    Json value = json_item(list, index);
    if (!value) stop("the call has too few arguments");
    if (!json_is(json_member(value, "$"), "tensor")) {
        Tensor number = zeros(FLOAT64, 0, NULL);
        set(&number, 0, json_number(value, 0));
        number.is_number = true;
        return number;
    }
    size_t shape[MAX_RANK];
    int rank = 0;
    for (Json size; (size = json_item(json_member(value, "shape"), (size_t)rank)); rank++) {
        if (rank == MAX_RANK) stop("a tensor has more axes than MAX_RANK");
        shape[rank] = (size_t)json_number(size, 0);
    }
    /* A block of its own, so that a sanitizer sees a kernel read past its end. */
    Tensor tensor = zeros(dtype_named(json_member(value, "dtype")), rank, shape);
    size_t offset = (size_t)json_number(json_member(value, "offset"), 0);
    if (offset + bytes_of(&tensor) > request_data_bytes) stop("a tensor ends beyond the data");
    memcpy(tensor.data, request_data + offset, bytes_of(&tensor));
    return tensor;
}

/* Replies */

static void append(const char *format, ...) {
    size_t room = sizeof reply_json - reply_json_bytes;
    va_list values;
    va_start(values, format);
    int length = vsnprintf(reply_json + reply_json_bytes, room, format, values);
    va_end(values);
    if (length < 0 || (size_t)length >= room) stop("the reply's JSON is too long");
    reply_json_bytes += (size_t)length;
}

static void send_frame(const Tensor *tensors, size_t count) {
    size_t data_bytes = 0;
    for (size_t i = 0; i < count; i++) data_bytes += bytes_of(&tensors[i]);
    printf("HARNESS 1 %zu %zu\n%s", reply_json_bytes, data_bytes, reply_json);
    for (size_t i = 0; i < count; i++) fwrite(tensors[i].data, 1, bytes_of(&tensors[i]), stdout);
    if (fflush(stdout)) stop("the reply cannot be written");
    reply_json_bytes = 0;
}

void reply_tensors(const Call *call, const Tensor *tensors, size_t count) {
    append("{\"%s\":[", call->backward ? "gradients" : "outputs");
    for (size_t i = 0, offset = 0; i < count; offset += bytes_of(&tensors[i++])) {
        append("%s{\"$\":\"tensor\",", i ? "," : "");
        append("\"dtype\":\"%s\",\"shape\":[", DTYPE_NAMES[tensors[i].dtype]);
        for (int axis = 0; axis < tensors[i].rank; axis++)
            append("%s%zu", axis ? "," : "", tensors[i].shape[axis]);
        append("],\"offset\":%zu}", offset);
    }
    append("]}");
    send_frame(tensors, count);
}

void reply_error(const char *why) {
    append("{\"error\":\"%s\"}", why);
    send_frame(NULL, 0);
}

void reply_unsupported(const char *why) {
    append("{\"unsupported\":\"%s\"}", why);
    send_frame(NULL, 0);
}

static void reply_hello(const char *name, const Op *ops, size_t count) {
    append("{\"name\":\"%s\",\"dtypes\":[\"float32\",\"float64\"],\"ops\":[", name);
    for (size_t i = 0; i < count; i++) append("%s\"%s\"", i ? "," : "", ops[i].name);
    append("]}");
    send_frame(NULL, 0);
}

/* Requests */

static char *read_bytes(size_t count) {
    char *bytes = allocate(count + 1); /* the zero after them ends the JSON */
    if (fread(bytes, 1, count, stdin) != count) stop("the input ends inside a frame");
    return bytes;
}

/* NULL once the input has ended. */
static Json read_request(void) {
    char header[64];
    size_t json_bytes;
    if (!fgets(header, sizeof header, stdin)) return NULL;
    if (sscanf(header, "HARNESS 1 %zu %zu", &json_bytes, &request_data_bytes) != 2)
        stop("this is not a frame of version 1");
    Json request = read_bytes(json_bytes);
    request_data = read_bytes(request_data_bytes);
    return request;
}

static void run_op(Json request, const Op *ops, size_t count) {
    Call call = {
        .backward = json_is(json_member(request, "request"), "backward"),
        .args = json_member(request, "args"),
        .kwargs = json_member(request, "kwargs"),
        .cotangents = json_member(request, "cotangents"),
    };
    for (size_t i = 0; i < count; i++) {
        if (json_is(json_member(request, "op"), ops[i].name)) {
            ops[i].run(&call, ops[i].rule);
            return;
        }
    }
    reply_unsupported("no such op");
}

void serve(const char *name, const Op *ops, size_t count) {
    for (Json request; (request = read_request()); free_blocks()) {
        if (json_is(json_member(request, "request"), "hello")) reply_hello(name, ops, count);
        else run_op(request, ops, count);
    }
}
