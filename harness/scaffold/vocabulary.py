"""What engines call things. Names are compared in lower case and without underscores."""

import re


def plain(name: str) -> str:
    return name.replace("_", "").lower()


def _table(text: str) -> dict[str, tuple[str, ...]]:
    """ "a=b,c" says that torch's a may be called b or c."""
    pairs = (entry.split("=") for entry in text.split())
    return {name: tuple(map(plain, others.split(","))) for name, others in pairs}


_OPS = _table("""
    abs=absolute,fabs acos=arccos acosh=arccosh asin=arcsin asinh=arcsinh atan=arctan atan2=arctan2
    atanh=arctanh add=plus,addition sub=subtract,minus,subtraction mul=multiply,multiplication
    div=divide,true_divide,truediv,division pow=power neg=negative,negate,negation remainder=mod
    reciprocal=recip clamp=clip,clip_by_value log=ln sigmoid=logistic,expit silu=swish
    leaky_relu=lrelu eq=equal ne=not_equal lt=less le=less_equal gt=greater ge=greater_equal
    maximum=max minimum=min amax=max,reduce_max amin=min,reduce_min
    sum=summation,reduce_sum mean=reduce_mean,average prod=reduce_prod
    matmul=matrix_multiply,dot mm=dot,matmul linear=affine,dense
    cat=concat,concatenate unsqueeze=expand_dims expand=broadcast_to,broadcast reshape=view
    permute=permute_dims,transpose,T transpose=swapaxes,swapdims movedim=moveaxis flatten=ravel
    repeat_interleave=repeat tile=repeat to=astype,cast vector_norm=norm
    max_pool2d=max_pool,max_pooling,max_pooling2d,pooling
    avg_pool2d=avg_pool,average_pool,average_pool2d,average_pooling,average_pooling2d,avg_pooling
    conv2d=convolution2d,conv conv_transpose2d=deconv2d,deconvolution2d
    mse_loss=mse,mean_squared_error cross_entropy=softmax_cross_entropy,cross_entropy_loss
    binary_cross_entropy=bce,bce_loss embedding=embed_id
    flip=reverse std=reduce_std var=variance,reduce_variance all=reduce_all any=reduce_any
    logsumexp=reduce_logsumexp logcumsumexp=cumulative_logsumexp unbind=unstack
    floor_divide=floordiv bitwise_not=invert,bitwise_invert bitwise_left_shift=left_shift
    bitwise_right_shift=right_shift detach=stop_gradient l1_loss=mae,mae_loss,mean_absolute_error
    sgd=momentum_sgd,sgd_momentum,momentum,gd,gradient_descent,stochastic_gradient_descent
""")

_PARAMETERS = _table("""
    dim=axis,axes,dims,ax dims=axes,axis,order,perm,permutation,dim,reps keepdim=keepdims
    dim0=axis1,dim1,ax1,axis0 dim1=axis2,dim2,ax2,axis1 shape=newshape,size,sizes
    size=shape,sizes,newshape min=a_min,x_min,clip_value_min,min_val,min_value,low,lo,lower
    max=a_max,x_max,clip_value_max,max_val,max_value,high,hi,upper
    negative_slope=slope,alpha,neg_slope,leak
    correction=ddof kernel_size=ksize,pool_size,kernel,window_size,size,k stride=strides
    padding=pad dilation=dilations,dilate bias=b shifts=shift diagonal=k eps=epsilon
    split_size_or_sections=split_size value=fill_value lambd=threshold
""")

OPPOSITES = {"count_include_pad": ("exclusive",), "descending": ("ascending",)}

_OPTIMISER_OPTIONS = _table("""
    lr=learning_rate,step_size,eta,alpha,rate beta1=b1 beta2=b2 eps=epsilon weight_decay=wd
    alpha=beta,rho,gamma,decay,decay_rate,smoothing momentum=mu nesterov=use_nesterov
""")

# These synonyms have other meanings too, so they are mapped only where they give torch's answers.
LOOSE_SYNONYMS = {"view", "broadcast", "average", "affine", "dense", "norm", "conv", "ravel"}
LOOSE_SYNONYMS |= {"reverse", "invert", "momentum", "mod"}

TARGET = re.compile(r"ytrue|targets?|labels?")  # which some losses take first
# Torch takes any dtype for these, and many engines take only booleans.
OF_BOOLEANS = re.compile(r"logical_\w+|all|any")
WORD = re.compile(r"\w+")

OPERATORS = {
    **{"add": "+", "sub": "-", "mul": "*", "div": "/", "pow": "**", "matmul": "@"},
    **{"floor_divide": "//", "remainder": "%", "bitwise_and": "&", "bitwise_or": "|"},
    **{"bitwise_xor": "^", "eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="},
}

# These names are shared by ops that differ in what their arguments mean. They are mapped only
# where they give torch's answers, or where every parameter has torch's own name.
NAMESAKES = re.compile(
    r"pad|split|chunk|diff|diag|interpolate|(un)?fold|select|narrow|threshold|normalize"
    r"|vector_norm|\w+_norm|\w+_cell|\w+_loss|\w*cross_entropy\w*|kl_div|scaled_dot_product_attention"
    r"|embedding|gather|scatter\w*|index_\w+|take\w*|one_hot|prelu|addc?m\w+|addcdiv|baddbmm"
)

# Engines disagree on these values, so only its answers tell which an op without the parameter uses.
AMBIGUOUS = {"negative_slope", "correction", "approximate", "reduction", "eps", "p", "ord", "dim"}
# What torch does when a spec leaves out a parameter for which it names no default.
OMITTED = {"keepdim": False, "stride": None, "decimals": 0, "rounding_mode": None, "alpha": 1}
OMITTED_IN_OPTIMISERS = {
    **dict.fromkeys(("momentum", "dampening", "weight_decay", "lr_decay"), 0.0),
    **dict.fromkeys(("nesterov", "maximize", "amsgrad", "centered"), False),
    **{"decoupled_weight_decay": False, "initial_accumulator_value": 0.0},
    **{"betas": (0.9, 0.999), "alpha": 0.99},
}

TENSOR_NAMES = ("tensor", "variable", "value", "var", "node", "array", "ndarray")
FACTORIES = (
    *("from_numpy", "tensor", "variable", "array", "make", "from_array"),
    *("to_tensor", "convert_to_tensor", "as_tensor"),
)
TRACKING = re.compile(r"grad|track|train|diff|learn|param|const")
NOT_TRACKING = re.compile(r"const|stop|no_?grad")
BACKWARD = re.compile(
    r"(run|do|compute|get|calc|calculate)?(back(wards?|prop\w*)?(graph|pass)?|grad(ient)?s?|reverse)"
)
TRANSFORMS = ("grad", "gradient")
SEED = re.compile(
    r"(?!retain|create|keep|zero|allow).*(grad|cotangent|seed|upstream|delta|adjoint)"
)
SOURCES = re.compile(r"sources?|inputs?|wrt|params|parameters|variables|vars|xs|nodes|leaves")
GRADIENT_HOLDERS = ("grad", "gradient", "derivative", "adjoint", "grads", "get_grad", "g", "_grad")
SCOPE = re.compile(r"(?!no)\w*(graph|tape|scope|record|recording|trace|session)|enablegrad")
RESET = re.compile(r"(reset|clear|new)(default)?(graph|tape)")

# Importing these may download, draw, train or need a device, and they hold no ops.
SKIPPED_MODULES = re.compile(
    r"(tests?|examples?|demos?|bench\w*|setup|main|cli|train\w*|datasets?|data|transforms|viz|models?|"
    r"\w*gpu\w*|\w*cuda\w*)(_\w+)?|\w+_test"
)
DISCOURAGED_MODULES = re.compile(
    r"_\w*|\w*(compat|legacy|deprecated|internal|experimental)\w*|raw(_\w+)?|gen_\w+"
    r"|v\d|impl|private|contrib|incubate|python|old"
)
# These have functions with the names of ops, for other things than dense tensors.
OTHER_DOMAINS = re.compile(
    r"sparse\w*|ragged|strings?|sets|image|vision|audio|signal|fft|io|text|geometric|random"
    r"|distribut\w+|static|jit|compiler|xla|tpu|lite|onnx|quant\w*|summary|debugging|profiler"
    r"|metrics?|init|initializers?|lr|lr_scheduler|errors|config|dtensor|\w*utils"
)
OP_MODULES = (
    *("functional", "functions", "ops", "operations", "activations", "numpy", "nn"),
    *("math", "linalg", "special", "bitwise", "nnet", "scipy", "losses"),
)
OPTIMISER_MODULES = ("optim", "optimizer", "optimizers", "optimiser", "optimisers")


def op_names(op: str) -> tuple[str, ...]:
    """The names under which an op is looked for, the likeliest first."""
    return (plain(op), *_OPS.get(op, ()))


def option_names(name: str) -> tuple[str, ...]:
    """The names of an optimiser's option."""
    return (plain(name), *_OPTIMISER_OPTIONS.get(name, ()))


def parameter_names(name: str) -> tuple[str, ...]:
    return (plain(name), *_PARAMETERS.get(name, ()))
