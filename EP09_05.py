"""Score a predicted segmentation mask against a reference, pixel by pixel."""
import sys

Ratio = tuple[int, int]  # numerator, denominator


class Overlap:
    """Count the pixels of two masks, each given row after row, like b"0110"."""

    def __init__(self, predicted: bytes, reference: bytes) -> None:
        p = int(predicted or "0", 2)  # one bit a pixel, so & and | compare them all
        r = int(reference or "0", 2)
        self.intersection = (p & r).bit_count()
        self.union = (p | r).bit_count()
        self.predicted = p.bit_count()
        self.reference = r.bit_count()
        self.iou = (self.intersection, self.union)
        self.dice = (2 * self.intersection, self.predicted + self.reference)


def score(ratio: Ratio) -> float:
    """Divide. Two empty masks give 0 / 0, which the exercise scores as 1."""
    numerator, denominator = ratio
    return numerator / denominator if denominator else 1.0


def main() -> None:
    """Read the masks from stdin and print their scores."""
    height, width, *values = map(int, sys.stdin.read().split())
    pixels = b"".join(b"1" if value else b"0" for value in values)
    overlap = Overlap(pixels[: height * width], pixels[height * width :])
    print(f"IoU: {score(overlap.iou):.4f}\nDice: {score(overlap.dice):.4f}")


if __name__ == "__main__":
    main()
