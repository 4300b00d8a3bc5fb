/* The ops under test. They compute in double, and round once on storing a result.
 * `g` is the upstream gradient: the cotangent of the output. */
#include <math.h>

#include "protocol.h"

/* Unary ops */

typedef struct {
    double (*forward)(double x);
    double (*backward)(double x, double g);
} Unary;

static double sigmoid(double x) { return x < 0 ? exp(x) / (1 + exp(x)) : 1 / (1 + exp(-x)); }
static double sigmoid_backward(double x, double g) { return g * sigmoid(x) * sigmoid(-x); }

static double relu(double x) { return x < 0 ? 0 : x; } /* fmax would drop a NaN */
static double relu_backward(double x, double g) { return x <= 0 ? 0 : g; }

static double tanh_backward(double x, double g) { return g / cosh(x) / cosh(x); }
static double exp_backward(double x, double g) { return g * exp(x); }
static double abs_backward(double x, double g) { return g * ((x > 0) - (x < 0)); }

static void run_unary(const Call *call, const void *rule) {
    const Unary *op = rule;
    Tensor x = tensor_at(call->args, 0), result = zeros(x.dtype, x.rank, x.shape);
    if (call->backward) {
        Tensor g = tensor_at(call->cotangents, 0);
        for (size_t i = 0; i < x.size; i++) set(&result, i, op->backward(get(&x, i), get(&g, i)));
    } else {
        for (size_t i = 0; i < x.size; i++) set(&result, i, op->forward(get(&x, i)));
    }
    reply_tensors(call, &result, 1);
}

/* Binary ops, with broadcasting */

typedef struct {
    double x, y;
} Pair;

typedef struct {
    double (*forward)(double x, double y);
    Pair (*backward)(double x, double y, double g);
} Binary;

static double add(double x, double y) { return x + y; }
static Pair add_backward(double x, double y, double g) {
    (void)x, (void)y;
    return (Pair){g, g};
}

static double mul(double x, double y) { return x * y; }
static Pair mul_backward(double x, double y, double g) { return (Pair){g * y, g * x}; }

static double divide(double x, double y) { return x / y; }
static Pair divide_backward(double x, double y, double g) {
    return (Pair){g / y, -g * (x / y / y)}; /* y * y would overflow sooner */
}

static Pair pow_backward(double x, double y, double g) {
    /* At x = 0 the formulas multiply zero by infinity. */
    return (Pair){y == 0 ? 0 : g * (y * pow(x, y - 1)),
                  x == 0 && y >= 0 ? 0 : g * (pow(x, y) * log(x))};
}

/* As in torch, a tensor with axes decides over a 0-d one, and that over a plain number. */
static Dtype promoted(const Tensor *x, const Tensor *y) {
    int x_weight = x->is_number ? 0 : x->rank ? 2 : 1;
    int y_weight = y->is_number ? 0 : y->rank ? 2 : 1;
    if (x_weight != y_weight) return x_weight > y_weight ? x->dtype : y->dtype;
    return x->dtype == FLOAT64 ? FLOAT64 : y->dtype;
}

/* Shapes line up at their last axes. `back` is 1 for the last. */
static size_t size_from_end(const Tensor *tensor, int back) {
    return back <= tensor->rank ? tensor->shape[tensor->rank - back] : 1;
}

static bool broadcast(const Tensor *x, const Tensor *y, Tensor *out) {
    int rank = x->rank > y->rank ? x->rank : y->rank;
    size_t shape[MAX_RANK];
    for (int back = 1; back <= rank; back++) {
        size_t x_size = size_from_end(x, back), y_size = size_from_end(y, back);
        if (x_size != y_size && x_size != 1 && y_size != 1) return false;
        shape[rank - back] = x_size == 1 ? y_size : x_size;
    }
    *out = zeros(promoted(x, y), rank, shape);
    return true;
}

/* The element of an operand that feeds this element of the output. */
static size_t source(const Tensor *operand, const Tensor *out, size_t index) {
    size_t found = 0, stride = 1;
    for (int back = 1; back <= operand->rank; back++) {
        size_t size = size_from_end(operand, back), out_size = size_from_end(out, back);
        if (size != 1) found += index % out_size * stride;
        stride *= size;
        index /= out_size;
    }
    return found;
}

static Tensor rounded(const Tensor *wide, Dtype dtype) {
    Tensor result = zeros(dtype, wide->rank, wide->shape);
    for (size_t i = 0; i < wide->size; i++) set(&result, i, get(wide, i));
    return result;
}

static void run_binary(const Call *call, const void *rule) {
    const Binary *op = rule;
    Tensor x = tensor_at(call->args, 0), y = tensor_at(call->args, 1), out;
    double alpha = json_number(json_member(call->kwargs, "alpha"), 1); /* add scales y by it */
    if (json_member(call->kwargs, "rounding_mode")) {
        reply_unsupported("div has no rounding_mode");
    } else if (!broadcast(&x, &y, &out)) {
        reply_error("the shapes do not broadcast");
    } else if (call->backward) {
        /* A broadcast element's gradient is the sum over all its uses. */
        Tensor g = tensor_at(call->cotangents, 0);
        Tensor dx = zeros(FLOAT64, x.rank, x.shape), dy = zeros(FLOAT64, y.rank, y.shape);
        for (size_t i = 0; i < out.size; i++) {
            size_t ix = source(&x, &out, i), iy = source(&y, &out, i);
            Pair share = op->backward(get(&x, ix), alpha * get(&y, iy), get(&g, i));
            set(&dx, ix, get(&dx, ix) + share.x);
            set(&dy, iy, get(&dy, iy) + alpha * share.y);
        }
        Tensor gradients[2];
        size_t count = 0;
        if (!x.is_number) gradients[count++] = rounded(&dx, x.dtype);
        if (!y.is_number) gradients[count++] = rounded(&dy, y.dtype);
        reply_tensors(call, gradients, count);
    } else {
        for (size_t i = 0; i < out.size; i++) {
            size_t ix = source(&x, &out, i), iy = source(&y, &out, i);
            set(&out, i, op->forward(get(&x, ix), alpha * get(&y, iy)));
        }
        reply_tensors(call, &out, 1);
    }
}

/* Softmax */

/* The elements along one axis. */
typedef struct {
    size_t start, end, step;
} Lane;

static void softmax(const Tensor *x, Lane lane, Tensor *y) {
    double top = -INFINITY, total = 0;
    for (size_t i = lane.start; i < lane.end; i += lane.step) top = fmax(top, get(x, i));
    for (size_t i = lane.start; i < lane.end; i += lane.step) total += exp(get(x, i) - top);
    for (size_t i = lane.start; i < lane.end; i += lane.step)
        set(y, i, exp(get(x, i) - top) / total);
}

static void softmax_backward(const Tensor *y, const Tensor *g, Lane lane, Tensor *dx) {
    double mean = 0;
    for (size_t i = lane.start; i < lane.end; i += lane.step) mean += get(y, i) * get(g, i);
    for (size_t i = lane.start; i < lane.end; i += lane.step)
        set(dx, i, get(y, i) * (get(g, i) - mean));
}

static void run_softmax(const Call *call, const void *rule) {
    (void)rule;
    Tensor x = tensor_at(call->args, 0);
    int axes = x.rank ? x.rank : 1; /* torch lets a 0-d tensor have the dims 0 and -1 */
    double dim = json_number(json_member(call->kwargs, "dim"), NAN);
    if (!(-axes <= dim && dim < axes)) {
        reply_error("dim is out of range");
        return;
    }
    int back = dim < 0 ? (int)-dim : axes - (int)dim;
    size_t step = 1;
    for (int later = 1; later < back; later++) step *= size_from_end(&x, later);
    size_t span = step * size_from_end(&x, back);

    Tensor y = zeros(FLOAT64, x.rank, x.shape), dx = zeros(FLOAT64, x.rank, x.shape);
    Tensor g = call->backward ? tensor_at(call->cotangents, 0) : (Tensor){0};
    for (size_t block = 0; block < x.size; block += span) {
        for (size_t start = block; start < block + step; start++) {
            Lane lane = {start, block + span, step};
            softmax(&x, lane, &y);
            if (call->backward) softmax_backward(&y, &g, lane, &dx);
        }
    }
    Tensor result = rounded(call->backward ? &dx : &y, x.dtype);
    reply_tensors(call, &result, 1);
}

int main(void) {
    const Op ops[] = {
        {"sigmoid", run_unary, &(Unary){sigmoid, sigmoid_backward}},
        {"relu", run_unary, &(Unary){relu, relu_backward}},
        {"tanh", run_unary, &(Unary){tanh, tanh_backward}},
        {"exp", run_unary, &(Unary){exp, exp_backward}},
        {"abs", run_unary, &(Unary){fabs, abs_backward}},
        {"add", run_binary, &(Binary){add, add_backward}},
        {"mul", run_binary, &(Binary){mul, mul_backward}},
        {"div", run_binary, &(Binary){divide, divide_backward}},
        {"pow", run_binary, &(Binary){pow, pow_backward}},
        {"softmax", run_softmax, NULL},
    };
    serve("c-example", ops, sizeof ops / sizeof *ops);
    return 0;
}
