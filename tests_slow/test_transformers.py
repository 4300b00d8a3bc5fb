"""`harness.check` on real architectures, small and randomly initialised."""

import pytest
import torch
import transformers

import harness

SIZES = {
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 4,
    "num_attention_heads": 4,
}
TEXT = {**SIZES, "vocab_size": 101, "max_position_embeddings": 128}
MODELS = {
    "llama": lambda: (transformers.LlamaForCausalLM, {**TEXT, "num_key_value_heads": 2}),
    "bert": lambda: (transformers.BertModel, TEXT),
    "gpt2": lambda: (transformers.GPT2LMHeadModel, {**TEXT, "bos_token_id": 0, "eos_token_id": 0}),
    "vit": lambda: (transformers.ViTModel, {**SIZES, "image_size": 16, "patch_size": 4}),
}


def built(name, attention="eager"):
    model_class, sizes = MODELS[name]()
    return model_class(model_class.config_class(**sizes, attn_implementation=attention))


def checked(name, subject, **options):
    torch.manual_seed(0)
    tokens = torch.randint(101, (2, 9))
    mask = (torch.arange(9) < torch.tensor([[9], [6]])).long()
    call = {"input_ids": tokens, "attention_mask": mask} | (
        {"labels": tokens.clone()} if name == "llama" else {}
    )
    call = {"pixel_values": torch.randn(2, 3, 16, 16)} if name == "vit" else call
    return harness.check(subject, built(name), (), call, raise_exception=False, **options)


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize("name", MODELS)
def test_sdpa_agrees_with_eager_attention(name, dtype):
    result = checked(name, built(name, "sdpa"), dtypes=dtype)
    assert result.passed, result
    assert sum(result.covered.values()) > 20


def test_a_compiled_model_agrees():
    result = checked("llama", torch.compile(built("llama", "sdpa")), level="quick")
    assert result.passed, result


def with_epsilon(layer):
    layer.post_attention_layernorm.variance_epsilon = 1e-5


def with_activation(layer):
    layer.mlp.act_fn = torch.nn.GELU()


def with_rotation(layer):
    attention = layer.self_attn

    def forward(*args, position_embeddings, **kwargs):
        cos, sin = position_embeddings
        return type(attention).forward(attention, *args, position_embeddings=(cos, -sin), **kwargs)

    attention.forward = forward


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize(
    ("change", "name"),
    [
        (with_epsilon, "post_attention_layernorm"),
        (with_activation, "mlp.act_fn"),
        (with_rotation, "self_attn"),
    ],
)
def test_a_fault_in_one_layer_is_named(change, name, dtype):
    subject = built("llama", "sdpa")
    change(subject.model.layers[2])
    result = checked("llama", subject, dtypes=dtype)
    assert [finding.submodule for finding in result.findings] == [f"model.layers.2.{name}"], result
