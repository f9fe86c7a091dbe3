"""Small integers have exact sums, so Temper and PyTorch must agree to the last bit."""

import torch


def integers(*shape, dtype=torch.float32):
    return torch.randint(-3, 4, shape).to(dtype)


def leaves(*shapes):
    return [integers(*shape).requires_grad_() for shape in shapes]


def with_gradients(function, *operands):
    """The result, and then each operand's gradient."""
    result = function(*operands)
    weights = torch.arange(result.numel()).remainder(5).sub(2).view(result.shape).to(result.dtype)
    return [result, *torch.autograd.grad(result, operands, weights)]


def assert_same(ours, theirs):
    torch.testing.assert_close(ours, theirs, rtol=0, atol=0)


def assert_attends(ours, q, k, v, **options):
    """Within the rounding of fp16 weights and outputs."""
    options = {
        name: each.double() if name == "attn_mask" and each.is_floating_point() else each
        for name, each in options.items()
    }
    exact = torch.nn.functional.scaled_dot_product_attention(
        q.double(), k.double(), v.double(), enable_gqa=True, **options
    )
    assert ours.dtype == torch.float16
    torch.testing.assert_close(ours.double(), exact, rtol=0, atol=2**-10 * float(v.abs().max()))
