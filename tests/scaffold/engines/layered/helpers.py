"""These have the names of ops, and are for arrays."""

import numpy as np


def sigmoid(array):
    return np.exp(-np.logaddexp(0, -array))
