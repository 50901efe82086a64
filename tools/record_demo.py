"""Records ./pong on a pty as the README's animated picture: `python -m tools.record_demo`."""

from PIL import Image, ImageDraw, ImageFont

from tools.emulator import Emulator
from tools.pty_program import PtyProgram

COMMAND = ["./pong", "--left", "hard", "--right", "normal", "--seed", "4"]
OUTPUT = "docs/demo.gif"
SIZE, CELL_WIDTH, CELL_HEIGHT = (80, 25), 8, 16
SECONDS, FRAME_SECONDS = 16, 0.04
BACKGROUND = "#14161f"
COLOURS = {"default": "#e8e8e8", "blue": "#5a6ec8", "cyan": "#50dcdc", "magenta": "#e678dc"}

type Cells = list[tuple[int, int, str, str]]


def record() -> list[Cells]:
    frames = []
    with PtyProgram(COMMAND, SIZE) as program:
        emulator = Emulator(program, SIZE)
        for _ in range(round(SECONDS / FRAME_SECONDS)):
            emulator.run(FRAME_SECONDS)
            lines = emulator.screen.buffer.items()
            frames.append([(x, y, cell.data, cell.fg) for y, line in lines for x, cell in line.items()])
    return frames


def draw(cells: Cells, font: ImageFont.FreeTypeFont) -> Image.Image:
    image = Image.new("P", (SIZE[0] * CELL_WIDTH, SIZE[1] * CELL_HEIGHT), BACKGROUND)
    pen = ImageDraw.Draw(image)
    for column, row, character, colour in cells:
        pen.text((column * CELL_WIDTH, row * CELL_HEIGHT), character, COLOURS[colour], font)
    return image


def main() -> None:
    font = ImageFont.truetype("DejaVuSansMono.ttf", 13)
    first, *rest = (draw(cells, font) for cells in record())
    first.save(OUTPUT, save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)


if __name__ == "__main__":
    main()
