"""A right solution as a student might write it: a row per input(), 8 bits a value."""
height, width = map(int, input().split())
predicted = [bytes(map(int, input().split())) for _ in range(height)]
reference = [bytes(map(int, input().split())) for _ in range(height)]

intersection = union = area_p = area_r = 0
for y in range(height):
    for x in range(width):
        p, r = predicted[y][x], reference[y][x]
        in_p, in_r = p != 0, r != 0
        intersection += in_p and in_r
        union += in_p or in_r
        area_p += in_p
        area_r += in_r

if union == 0:
    iou = dice = 1.0
else:
    iou = intersection / union
    dice = 2 * intersection / (area_p + area_r)
print(f"IoU: {iou:.4f}")
print(f"Dice: {dice:.4f}")
