"""The last step of the figure `separation`, as a lecturer would script it."""

import sys

import matplotlib

matplotlib.use("pdf")
from matplotlib import pyplot  # noqa: E402 (after the backend is chosen)


def draw(path: str) -> None:
    near, zero, far, half = 2.0, 3.333, 10.0, 0.0706
    figure = pyplot.figure(figsize=(13.333, 7.5))
    figure.text(0.03, 0.93, "Camera separation from the parallax budget", size=25, weight="bold")
    axes = figure.add_axes((0.03, 0.05, 0.52, 0.8))
    axes.set_axis_off()
    for depth in (0, near):
        width = half * (far - depth) / far
        axes.fill([-width, width, 0], [depth, depth, far], color="gold", alpha=0.22)
    for depth, name in ((near, "near"), (zero, "zps"), (far, "far")):
        axes.axhline(depth, color="black", linewidth=1.5)
        axes.text(-0.13, depth + 0.1, rf"$Z_\mathrm{{{name}}}$ = {depth:g} m", size=16)
    for x, letter, style in ((-half, "L", "C1-"), (half, "R", "C0--")):
        axes.plot([x, 0], [0, far], style, [x, 0], [0, zero], style)
        axes.text(x, 0, letter, ha="center", bbox={"boxstyle": "circle", "facecolor": "white"})
    axes.plot([-0.028, 0.028], [near, near], color="purple", linewidth=6)
    axes.text(0, 1.4, r"$P_\mathrm{min}$ = 5.648 cm", ha="center", size=16)
    axes.text(0.06, 2.2, r"$P_\mathrm{max}/2$ = 2.824 cm", size=16)
    axes.text(0, -1, r"$t_c$ = 14.12 cm", ha="center", size=16)
    axes.set(xlim=(-0.13, 0.13), ylim=(-1.2, 10.6))
    total, scene = r"P_\mathrm{min}+P_\mathrm{max}", r"Z_\mathrm{far}-Z_\mathrm{near}"
    lines = [
        r"Multiplying by $Z_\mathrm{far}$ gives the separation.",
        rf"$\dfrac{{t_c}}{{Z_\mathrm{{far}}}}=\dfrac{{{total}}}{{{scene}}}$",
        rf"$t_c=\dfrac{{Z_\mathrm{{far}}({total})}}{{{scene}}}$",
        r"$=\dfrac{10\cdot(5.648+5.648)}{10-2}=14.12$ cm",
        "Take care: this always spends the whole budget.",
    ]
    for index, line in enumerate(lines):
        figure.text(0.58, 0.8 - 0.15 * index, line, size=17)
    figure.savefig(path)


if __name__ == "__main__":
    draw(sys.argv[1])
