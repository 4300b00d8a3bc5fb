op: hardsigmoid
family: unary
points: [-3, 3]
truth: relu6(x + 3) / 6  # torch rounds the slope to float32
cancels: {value: 0.5 * (abs(x) < 3)}  # x / 6 + 0.5
second_order: false  # torch has no second derivative
