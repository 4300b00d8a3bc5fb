"""Runs steps of public architectures on fake tensors, and lists the calls that they make to torch.

Fake tensors have shapes, strides and dtypes but no data, so no weights are needed. Each model has
its published configuration with fewer layers, since the layers repeat each other's calls.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import torch
import transformers
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_map_only
from transformers.initialization import no_init_weights

# "autocast" keeps the weights in float32, and so gives the calls that mix dtypes.
PRECISIONS = ("float32", "bfloat16", "autocast")


@dataclass(frozen=True)
class Traced:
    """What is known of a tensor that has no data."""

    shape: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: str
    needs_gradient: bool = False
    is_weight: bool = False

    @classmethod
    def of(cls, tensor: torch.Tensor) -> "Traced":
        dtype, is_weight = dtype_name(tensor.dtype), isinstance(tensor, torch.nn.Parameter)
        return cls((*tensor.shape,), tensor.stride(), dtype, tensor.requires_grad, is_weight)


@dataclass
class TracedCall:
    function: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    output: Traced
    cotangent: Traced | None = None

    def note_cotangent(self, cotangent: torch.Tensor) -> None:
        self.cotangent = Traced.of(cotangent)


def dtype_name(dtype: torch.dtype) -> str:
    return str(dtype).removeprefix("torch.")


class _Recorder(TorchFunctionMode):
    """Sees the calls of the model's own code, and not those inside one of torch's functions."""

    def __init__(self) -> None:
        super().__init__()
        self.calls: list[TracedCall] = []

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        placed, named = tree_map_only(torch.Tensor, Traced.of, (args, kwargs or {}))
        output = func(*args, **kwargs or {})
        if isinstance(output, torch.Tensor):
            call = TracedCall(func.__name__, placed, named, Traced.of(output))
            self.calls.append(call)
            if output.grad_fn:
                output.register_hook(call.note_cotangent)  # type: ignore[no-untyped-call]
        return output


def _tokens(batch: int, length: int) -> torch.Tensor:
    return torch.zeros(batch, length, dtype=torch.int64)


def _llama(attention: str) -> Any:
    """Llama 3 8B, in which 32 query heads share 8 heads of keys and values."""
    config = transformers.LlamaConfig(
        vocab_size=128_256,
        hidden_size=4096,
        intermediate_size=14_336,
        num_hidden_layers=1,
        num_attention_heads=32,
        num_key_value_heads=8,
        max_position_embeddings=8192,
        rms_norm_eps=1e-5,
        rope_parameters={"rope_type": "default", "rope_theta": 500_000.0},
        attn_implementation=attention,
    )
    return transformers.LlamaForCausalLM(config)


def _bert(attention: str) -> Any:
    """The defaults are those of BERT base."""
    config = transformers.BertConfig(num_hidden_layers=1, attn_implementation=attention)
    return transformers.BertForMaskedLM(config)


def _vit(attention: str) -> Any:
    """The defaults are those of ViT-B/16."""
    config = transformers.ViTConfig(
        num_hidden_layers=1, num_labels=1000, attn_implementation=attention
    )
    return transformers.ViTForImageClassification(config)


def _resnet(attention: str) -> Any:
    """The defaults are those of ResNet-50. In a stage, the blocks after the second repeat it."""
    config = transformers.ResNetConfig(depths=[2, 2, 2, 2], num_labels=1000)
    return transformers.ResNetForImageClassification(config)


def _whisper(attention: str) -> Any:
    """The defaults are those of Whisper tiny."""
    config = transformers.WhisperConfig(
        encoder_layers=1, decoder_layers=1, attn_implementation=attention
    )
    return transformers.WhisperForConditionalGeneration(config)


def _train_on_text(model: Any, batch: int, length: int) -> Any:
    return model(input_ids=_tokens(batch, length), labels=_tokens(batch, length)).loss


def _train_on_padded_text(model: Any, batch: int, length: int) -> Any:
    ids = _tokens(batch, length)
    return model(input_ids=ids, attention_mask=torch.ones_like(ids), labels=ids).loss


def _decode(model: Any, batch: int, length: int) -> None:
    """One new token, after `length` of them in the cache."""
    config, cache = model.config, transformers.DynamicCache(config=model.config)
    shape = (batch, config.num_key_value_heads, length, config.head_dim)
    dtype = torch.bfloat16 if torch.is_autocast_enabled("cpu") else model.dtype
    with torch._C.DisableTorchFunction():
        cache.update(torch.zeros(shape, dtype=dtype), torch.zeros(shape, dtype=dtype), 0)
    with torch.no_grad():
        model.eval()(input_ids=_tokens(batch, 1), cache=cache)


def _train_on_images(model: Any, batch: int, side: int, channels_last: bool = False) -> Any:
    form = torch.channels_last if channels_last else torch.contiguous_format
    with torch._C.DisableTorchFunction():
        images = torch.empty(batch, 3, side, side, dtype=model.dtype, memory_format=form)
    return model(pixel_values=images, labels=_tokens(batch, 1)[:, 0]).loss


def _train_on_patches(model: Any, batch: int, side: int) -> Any:
    """A ViT takes images of one size only, which its table of positions must have."""
    embeddings, config = model.vit.embeddings, model.config
    embeddings.image_size = embeddings.patch_embeddings.image_size = (side, side)
    with torch._C.DisableTorchFunction():
        shape = (1, 1 + (side // config.patch_size) ** 2, config.hidden_size)
        embeddings.position_embeddings = torch.nn.Parameter(torch.zeros(shape, dtype=model.dtype))
    return _train_on_images(model, batch, side)


def _train_on_speech(model: Any, batch: int, length: int) -> Any:
    """Whisper too takes one length only."""
    config, positions = model.config, model.model.encoder.embed_positions
    config.max_source_positions = positions.num_embeddings = length
    features = torch.zeros(batch, config.num_mel_bins, 2 * length, dtype=model.dtype)
    ids = _tokens(batch, max(length // 4, 4))
    model.eval()  # its dropout is 0, and in training it would read a random number to drop layers
    return model(input_features=features, decoder_input_ids=ids, labels=ids).loss


class Step(NamedTuple):
    model: str
    build: Callable[[str], Any]
    run: Callable[[Any, int, int], Any]  # gives the loss, if it trains
    sizes: tuple[tuple[int, int], ...]  # the batch, and the length or the side; the largest first
    attention: tuple[str, ...] = ("sdpa", "eager")


_TEXTS = ((2, 128), (2, 32), (2, 8), (1, 8), (1, 4))
_IMAGES = ((2, 224), (2, 128), (2, 64), (2, 32))
STEPS = (
    Step("llama", _llama, _train_on_text, _TEXTS),
    Step("llama_decode", _llama, _decode, ((2, 500), (2, 100), (1, 36), (1, 10))),
    Step("bert", _bert, _train_on_padded_text, _TEXTS),
    Step("vit", _vit, _train_on_patches, ((2, 224), (1, 224), (2, 64), (2, 32))),
    Step("resnet", _resnet, _train_on_images, _IMAGES, ("none",)),
    Step("resnet", _resnet, partial(_train_on_images, channels_last=True), _IMAGES, ("none",)),
    Step("whisper", _whisper, _train_on_speech, ((1, 1500), (1, 300), (2, 60), (2, 12), (1, 6))),
)


def traced_calls(step: Step) -> Iterator[tuple[TracedCall, ...]]:
    """Each call of the step, as it is made at each of the step's sizes."""
    for attention in step.attention:
        for precision in PRECISIONS:
            with FakeTensorMode(allow_non_fake_inputs=True), no_init_weights():
                torch.set_default_dtype(
                    torch.bfloat16 if precision == "bfloat16" else torch.float32
                )
                model = step.build(attention)
                torch.set_default_dtype(torch.float32)
                traces = [_trace(step, model, precision, size) for size in step.sizes]
            for calls in zip(*traces, strict=True):
                assert len({call.function for call in calls}) == 1, calls
                yield calls


def _trace(step: Step, model: Any, precision: str, size: tuple[int, int]) -> list[TracedCall]:
    autocast = torch.autocast("cpu", torch.bfloat16, enabled=precision == "autocast")
    recorder = _Recorder()
    with autocast, recorder:
        loss = step.run(model.train(), *size)
    if loss is not None:
        loss.backward()
    return recorder.calls
