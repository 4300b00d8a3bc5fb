"""What a run must know of a subject that computes on a GPU or the like. Needs only numpy."""

import re

_ACCELERATOR = re.compile(
    r"\b(cuda|gpu|nv|rocm|hip|amd|mps|metal|xpu|tpu|npu|hpu|cl|opencl|vulkan|webgpu|qcom)\d*\b",
    re.IGNORECASE,
)
_DEVICE_ERROR = re.compile(
    r"\b(CUDA|HIP|XPU|SYCL|MPS|Metal|OpenCL|cuDNN|cuBLAS|Triton)[ _](driver |runtime )?error"
    r"|\b(cuda|hip)Error|\b(CU|HIP|ROC|MIOPEN)[A-Z]*_?STATUS|\b(UR|ZE)_RESULT_ERROR"
    r"|AcceleratorError|device-side assert|illegal (memory access|address|instruction)"
    r"|misaligned address|launch (failure|failed|timed out)|command buffer|device.lost"
    r"|(CUDA|HIP|XPU|MPS backend) out of memory",
    re.IGNORECASE,
)
# Each worker's subject has a context of its own on the device, with its libraries' workspaces.
_GIGABYTES_A_WORKER = 2
# Processes take turns on a device, so more of them would only wait.
_MOST_WORKERS = 8


def is_accelerator(device: str) -> bool:
    return bool(_ACCELERATOR.search(device))


def is_device_error(message: str) -> bool:
    """Whether it is a GPU error, after which every later call in the process may fail."""
    return bool(_DEVICE_ERROR.search(message))


def fitted_workers(wanted: int, device: str, free_gigabytes: float) -> int:
    """How many subjects the device can hold at once. One, where its free memory is not known."""
    if not is_accelerator(device):
        return wanted
    return min(wanted, _MOST_WORKERS, max(int(free_gigabytes // _GIGABYTES_A_WORKER), 1))
