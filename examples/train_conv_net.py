"""Train a small convolutional net to tell four kinds of noisy stroke apart.

python examples/train_conv_net.py
"""

import numpy as np

from harness import engine
from harness.engine import Tensor, nn, optim

SIDE = 12
STROKE = 6
DIRECTIONS = np.array([(0, 1), (1, 0), (1, 1), (1, -1)])
BATCH = 32
EPOCHS = 6


def make_images(count: int, rng: np.random.Generator) -> tuple[Tensor, Tensor]:
    """Noise with one stroke at a random place. The label is the stroke's direction."""
    images = rng.normal(0, 0.25, (count, 1, SIDE, SIDE))
    labels = rng.integers(len(DIRECTIONS), size=count)
    steps = np.arange(STROKE)[:, None] - STROKE // 2
    for image, label in zip(images, labels, strict=True):
        centre = rng.integers(STROKE // 2, SIDE - STROKE // 2, size=2)
        rows, columns = (centre + steps * DIRECTIONS[label]).T
        image[0, rows, columns] += 1
    return engine.tensor(images, engine.float32), engine.tensor(labels)


def make_model() -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(1, 8, 3, padding="same"),
        nn.ReLU(),
        nn.MaxPool2d(2),
        nn.Conv2d(8, 16, 3, padding="same"),
        nn.ReLU(),
        nn.MaxPool2d(3),
        nn.Flatten(),
        nn.Linear(16 * 2 * 2, len(DIRECTIONS)),
    )


def accuracy(model: nn.Module, images: Tensor, labels: Tensor) -> float:
    with engine.no_grad():
        return float((model(images).argmax(1) == labels).sum()) / len(labels)


def main() -> None:
    engine.manual_seed(0)
    rng = np.random.default_rng(0)
    (images, labels), held_out = make_images(1024, rng), make_images(256, rng)
    model = make_model()
    optimizer = optim.Adam(model.parameters(), lr=0.01)
    for epoch in range(1, EPOCHS + 1):
        losses = []
        for batch in engine.tensor(rng.permutation(len(images))).split(BATCH):
            optimizer.zero_grad()
            loss = engine.cross_entropy(model(images[batch]), labels[batch])
            loss.backward()
            optimizer.step()
            losses.append(loss.item())
        score = accuracy(model, *held_out)
        print(f"epoch {epoch}  loss {np.mean(losses):.4f}  held-out accuracy {score:.3f}")


if __name__ == "__main__":
    main()
