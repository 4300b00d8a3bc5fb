"""The ops under test, over SIMD vectors. `g` is the upstream gradient."""

from std.algorithm import vectorize
from std.math import copysign
from std.sys import simd_width_of

from exponential import exp, expm1
from protocol import Channel, Request

comptime HELLO = (
    '{"name":"mojo-example","ops":["sigmoid","relu","tanh"],"dtypes":["float32","float64"]}'
)


trait Kernel:
    @staticmethod
    def forward[T: DType, W: SIMDLength](x: SIMD[T, W]) -> SIMD[T, W]:
        ...

    @staticmethod
    def backward[T: DType, W: SIMDLength](x: SIMD[T, W], g: SIMD[T, W]) -> SIMD[T, W]:
        ...


struct Relu(Kernel):
    @staticmethod
    def forward[T: DType, W: SIMDLength](x: SIMD[T, W]) -> SIMD[T, W]:
        return x.lt(0).select(SIMD[T, W](0), x)  # max would drop a NaN

    @staticmethod
    def backward[T: DType, W: SIMDLength](x: SIMD[T, W], g: SIMD[T, W]) -> SIMD[T, W]:
        return x.le(0).select(SIMD[T, W](0), g)


struct Sigmoid(Kernel):
    @staticmethod
    def forward[T: DType, W: SIMDLength](x: SIMD[T, W]) -> SIMD[T, W]:
        var small = exp(-abs(x))
        return x.lt(0).select(small, SIMD[T, W](1)) / (1 + small)

    @staticmethod
    def backward[T: DType, W: SIMDLength](x: SIMD[T, W], g: SIMD[T, W]) -> SIMD[T, W]:
        var small = exp(-abs(x))
        return g * small / ((1 + small) * (1 + small))


struct Tanh(Kernel):
    @staticmethod
    def forward[T: DType, W: SIMDLength](x: SIMD[T, W]) -> SIMD[T, W]:
        var drop = expm1(-2 * abs(x))  # 1 - exp(...) would cancel near 0
        return copysign(drop / (2 + drop), x)

    @staticmethod
    def backward[T: DType, W: SIMDLength](x: SIMD[T, W], g: SIMD[T, W]) -> SIMD[T, W]:
        return 4 * Sigmoid.backward(2 * x, g)  # tanh(x) = 2 sigmoid(2x) - 1


def run[K: Kernel, T: DType](request: Request, mut channel: Channel) raises:
    var x = request.elements[T]("args")
    var shape = request.tensor("args").member("shape")
    var result = List[Scalar[T]](length=len(x), fill=0)
    if request.message.member("request").string() == "backward":
        var g = request.elements[T]("cotangents")

        def backward[W: Int](at: Int) {imm x, imm g, mut result}:
            var xs = x.unsafe_ptr().unsafe_load[width=W](at)
            var gs = g.unsafe_ptr().unsafe_load[width=W](at)
            result.unsafe_ptr().unsafe_store(at, K.backward(xs, gs))

        vectorize[simd_width_of[T]()](len(x), backward)
        channel.reply_tensor("gradients", shape, result)
    else:

        def forward[W: Int](at: Int) {imm x, mut result}:
            var xs = x.unsafe_ptr().unsafe_load[width=W](at)
            result.unsafe_ptr().unsafe_store(at, K.forward(xs))

        vectorize[simd_width_of[T]()](len(x), forward)
        channel.reply_tensor("outputs", shape, result)


def run_op[T: DType](request: Request, mut channel: Channel) raises:
    var op = request.message.member("op").string()
    if op == "sigmoid":
        run[Sigmoid, T](request, channel)
    elif op == "relu":
        run[Relu, T](request, channel)
    elif op == "tanh":
        run[Tanh, T](request, channel)
    else:
        channel.reply('{"unsupported":"no such op"}')


def main() raises:
    var channel = Channel()
    while True:
        var received = channel.receive()
        if not received:
            return
        var request = received.take()
        if request.message.member("request").string() == "hello":
            channel.reply(HELLO)
        elif request.tensor("args").member("dtype").string() == "float32":
            run_op[DType.float32](request, channel)
        else:
            run_op[DType.float64](request, channel)
