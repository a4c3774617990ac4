"""IoU and Dice from sets of positions, sharing no code with the script."""
from fractions import Fraction


def objects(values):
    return {position for position, value in enumerate(values) if value != 0}


def exact_scores(predicted, reference):
    p, r = objects(predicted), objects(reference)
    if not p and not r:
        return Fraction(1), Fraction(1)
    return Fraction(len(p & r), len(p | r)), Fraction(2 * len(p & r), len(p) + len(r))


def expected_output(predicted, reference):
    iou, dice = exact_scores(predicted, reference)
    return f"IoU: {float(iou):.4f}\nDice: {float(dice):.4f}\n"
