"""The fusing executor: graph -> terms -> kernels -> C."""
