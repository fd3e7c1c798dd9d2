"""Builds stereo cameras with NumPy, as a student would, with the slips put into the formulas."""

import cv2
import numpy as np

SCREEN_SLIPS = (
    "eyes-swapped toe-in no-hit hit-reversed hit-doubled hit-halved hit-not-scaled "
    "separation-doubled separation-halved degrees-as-radians aspect vertical-offset near-plane"
).split()
TRACKED_SLIPS = ["no-division", "one-frustum", "camera-turned"]


def frustum(left, right, bottom, top, near, far):
    return np.array(
        [
            [2 * near / (right - left), 0, (right + left) / (right - left), 0],
            [0, 2 * near / (top - bottom), (top + bottom) / (top - bottom), 0],
            [0, 0, (far + near) / (near - far), 2 * far * near / (near - far)],
            [0, 0, -1, 0],
        ]
    )


def moved(step):
    matrix = np.eye(4)
    matrix[:3, 3] = step
    return matrix


def turned(axis, angle):
    one, other = (axis + 1) % 3, (axis + 2) % 3
    matrix = np.eye(4)
    matrix[one, one] = matrix[other, other] = np.cos(angle)
    matrix[other, one], matrix[one, other] = np.sin(angle), -np.sin(angle)
    return matrix


def screen_rig(slips, tc, z_zps, fov_y, clip_near, clip_far, aspect=16 / 9):
    def factor(**factors):
        return np.prod([by for name, by in factors.items() if name.replace("_", "-") in slips])

    near = 1e-4 if "near-plane" in slips else clip_near
    half = tc / 2 * factor(separation_doubled=2, separation_halved=0.5)
    shift = half if "hit-not-scaled" in slips else half * near / z_zps
    shift *= factor(no_hit=0, toe_in=0, hit_reversed=-1, hit_doubled=2, hit_halved=0.5)
    top = near * np.tan((fov_y if "degrees-as-radians" in slips else np.radians(fov_y)) / 2)
    right = top * aspect * factor(aspect=0.75)
    cameras = []
    for eye in (1, -1) if "eyes-swapped" in slips else (-1, 1):
        lift = 0.15 * tc if "vertical-offset" in slips and eye > 0 else 0
        turn = eye * np.arctan(half / z_zps) if "toe-in" in slips else 0
        window = frustum(-right - eye * shift, right - eye * shift, -top, top, near, clip_far)
        cameras.append((window, np.linalg.inv(moved((eye * half, lift, 0)) @ turned(1, turn))))
    return cameras


def tracked_rig(slips, head_x, head_y, head_z, head_yaw, head_roll, screen_width, ipd=0.063):
    head = np.array((head_x, head_y, head_z))
    pose = turned(1, np.radians(head_yaw)) @ turned(2, np.radians(head_roll))
    corner = np.array((1, 9 / 16)) * screen_width / 2
    cameras = []
    for side in (-1, 1):
        eye = head + side * ipd / 2 * pose[:3, 0]
        apex = head if "one-frustum" in slips else eye
        scale = 0.1 if "no-division" in slips else 0.1 / apex[2]
        (left, bottom), (right, top) = (-corner - apex[:2]) * scale, (corner - apex[:2]) * scale
        frame = moved(eye) @ (pose if "camera-turned" in slips else np.eye(4))
        cameras.append((frustum(left, right, bottom, top, 0.1, 50), np.linalg.inv(frame)))
    return cameras


def disguised(cameras, random):
    """Puts the rig anywhere, and gives it random conventions. Returns those too."""
    world = moved(random.uniform(-20, 20, 3))
    for axis in range(3):
        world = turned(axis, random.uniform(-3, 3)) @ world
    is_left_handed, from_zero, is_reversed, y_down, offset_inside = random.random(5) < 0.35
    mirror = np.diag((1, 1, -1 if is_left_handed else 1, 1))
    clip = np.diag((1.0, -1 if y_down else 1, -1 if is_reversed else 1, 1))
    if from_zero:
        clip[2] = (clip[2] + clip[3]) / 2
    matrices = []
    for projection, view in cameras:
        inside = moved((view[0, 3], 0, 0)) if offset_inside else np.eye(4)
        matrices += [
            clip @ projection @ inside @ mirror,
            mirror @ np.linalg.inv(inside) @ view @ world @ mirror,
        ]
    by_rows = random.random() < 0.5
    return [each if by_rows else each.T for each in matrices], {
        "order": "rows" if by_rows else "columns",
        "handedness": "left" if is_left_handed else "right",
        "depth_range": "zero-to-one" if from_zero else "minus-one-to-one",
        "reversed_depth": bool(is_reversed),
    }


def printed(matrices):
    return "\n\n".join(
        "\n".join(" ".join(f"{entry:.4f}" for entry in row) for row in each) for each in matrices
    )


def by_rows(cameras):
    return [matrix for camera in cameras for matrix in camera]


def drawn(markers, camera, size):
    """Draws at twice the size, and then averages, so that edges are smooth."""
    picture = np.full((2 * size[1], 2 * size[0], 3), 51, np.uint8)
    for x, y, z, radius, *colours in markers:
        for half in (0, 1):
            angles = np.linspace(half, half + 1, 24) * np.pi
            rim = [(x + radius * np.cos(a), y + radius * np.sin(a), z, 1) for a in angles]
            clip = np.array(rim) @ (camera[0] @ camera[1]).T
            pixels = (clip[:, :2] / clip[:, 3:] * (1, -1) + 1) * size - 0.5
            colour = [255 * each for each in colours[3 * half : 3 * half + 3][::-1]]
            cv2.fillConvexPoly(
                picture, (16 * pixels).round().astype(np.int32), colour, cv2.LINE_8, 4
            )
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
